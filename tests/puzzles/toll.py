"""A problem unlike the real ones, to prove that its table is all that shared code needs.

A shark goes from the top left to the bottom right, a step right or down at a time. Each step costs
the toll of the row that it ends in, less 5. Nothing is eaten, less is better, results are mostly
negative, and the board is a list of tolls rather than a grid. The judge's rule goes right first.
"""

from typing import NamedTuple

from game.boards.format import CellError
from game.boards.headed import HeadedFormat, Part
from game.core.message import say
from game.problems.beat import Step, as_beats
from game.problems.problem import Face, Problem

SIDES, TOLLS = range(2, 6), range(10)
SAYS = say("toll.says")
TEXTS = {
    "toll.name": "Toll road",
    "toll.says": "Toll says.",
    "toll.pays": "The shark pays {toll}.",
    "toll.paid": "Paid",
}


class Road(NamedTuple):
    tolls: tuple[int, ...]
    shark: int = 0
    paid: int = 0
    kind: str = "toll"

    @property
    def side(self):
        return len(self.tolls)


def beyond(allowed):
    return lambda rows: (CellError(SAYS) for row in rows if row and not allowed(*row))


class TollFormat(HeadedFormat):
    name, tag, head_width, least_answer = say("toll.name"), 15, 2, -99

    def parts(self, head):
        size = beyond(lambda side, spare: side in SIDES and not spare)
        tolls = beyond(lambda *tolls: set(tolls) <= set(TOLLS))
        shapes = (2, size), (head[0], tolls)
        return [Part(1, width, SAYS.key, lambda _: SAYS, faults) for width, faults in shapes]

    def is_sign(self, numbers):
        return len(numbers) == 2 and numbers[0] in SIDES and not numbers[1]

    def lines(self, board):
        return [[board.side, 0], list(board.tolls)]

    def is_draft(self, lines):
        return not any(self.faults(lines))

    def stock(self, lines):
        return Road(tuple(lines[1]))

    def pack(self, board):
        return iter([(board.side, SIDES), *((toll, TOLLS) for toll in board.tolls)])

    def unpack(self, take):
        return Road(tuple(take(TOLLS) for _ in range(take(SIDES))))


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
    steps=lambda road: as_beats(road, drive(road)),
    answer=lambda road: [*drive(road)][-1].state.paid,
    cells=cells,
    facts=lambda road: {"paid": road.paid},
    random_board=random_road,
    smaller=lambda road: [Road(road.tolls[1:]), Road(road.tolls[:-1])] * (road.side > 2),
)
