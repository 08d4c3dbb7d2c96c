"""A problem unlike the real ones, to prove that its table is all that shared code needs.

A shark goes from the top left to the bottom right, a step right or down at a time. Each step costs
the toll of the row that it ends in, less 5. Nothing is eaten, less is better, results are mostly
negative, and the board is a list of tolls rather than a grid. The judge's rule goes right first.
"""

from typing import NamedTuple

from game.core.message import say
from game.problems.beat import Step, as_beats
from game.problems.numbers import Format, Spot, spot
from game.problems.problem import Face, Problem

SIDES, TOLLS = range(2, 6), range(10)
SAYS = say("toll.says")
PARTS = "number", "rules", "input", "output", "limits", "example.1"
TEXTS = {
    "toll.name": "Toll road",
    "toll.says": "Toll says.",
    "toll.pays": "The shark pays {toll}.",
    "toll.paid": "Paid",
    **dict.fromkeys((f"toll.statement.{it}" for it in PARTS), "Toll says."),
}


class Road(NamedTuple):
    tolls: tuple[int, ...]
    shark: int = 0
    paid: int = 0
    kind: str = "toll"

    @property
    def side(self):
        return len(self.tolls)


def parse(numbers):
    at = Spot(numbers.line)
    side, spare = numbers.head(2)
    if side not in SIDES or spare:
        numbers.fault(SAYS, at)
    rows = numbers.rows(1, side)
    for row in rows:
        if not set(row) <= set(TOLLS):
            numbers.fault(SAYS, spot(row))
    numbers.check()
    return Road(tuple(rows[0]))


def write(road):
    return [[road.side, 0], list(road.tolls)]


def is_draft(lines):
    return lines[0][0] in SIDES and len(lines[1]) == lines[0][0] and set(lines[1]) <= set(TOLLS)


def drive(road):
    for cell in [*range(1, road.side), *range(2 * road.side - 1, road.side**2, road.side)]:
        toll = road.tolls[cell // road.side] - 5
        road = road._replace(shark=cell, paid=road.paid + toll)
        yield Step("pay", road, say("toll.pays", toll=toll), [cell], {"toll": toll})


def cells(road):
    tolls = (road.tolls[cell // road.side] for cell in range(road.side**2))
    return [Face("S", 1) if cell == road.shark else Face(str(it)) for cell, it in enumerate(tolls)]


def random_road(dice):
    return Road(tuple(dice.below(5) for _ in range(dice.pick(SIDES))))


PROBLEM = Problem(
    "toll",
    Format(say("toll.name"), 15, parse, write, is_draft=is_draft),
    steps=lambda road: as_beats(road, drive(road)),
    answer=lambda road: [*drive(road)][-1].state.paid,
    cells=cells,
    facts=lambda road: {"paid": road.paid},
    random_board=random_road,
    smaller=lambda road: [Road(road.tolls[1:]), Road(road.tolls[:-1])] * (road.side > 2),
)
