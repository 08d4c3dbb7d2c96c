"""The situations of adult shark, and which of them decide a reef's answer.

The program that gets a move wrong takes the neighbour that it should have refused, or else its
next favourite. The one that gets a meeting wrong lets a loser stay. Both have to be run.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from game.core.work import finish
from game.mistakes.adult.mistakes import steps
from game.mistakes.adult.program import Simulation
from game.problems.adult.cases import FACINGS, HORIZON, duration
from game.rules.adult import LAST_SECOND, PLAYER, Reef, Shark, neighbours, next_moves
from game.rules.board import NOWHERE
from game.solvers.adult import simulate

WATERS = "clean water", "its own scent"
LINES = "row", "column"
REFUSALS = (
    "a rival's scent",
    "a rival's scent in its last second",
    "a rival's first scent in its last second",
    "the scent of a shark that has left",
    "its own scent",
    "its own scent in its last second",
)
ENDINGS = 1, 2, *range(LAST_SECOND - 2, HORIZON)
SCENT_SECONDS = 1, 2, 3, 1000
CROWDS = 21, 101, 200

OF_PLAY = [
    *(f"facing {a}, goes {b} into {it}" for a, b, it in product(FACINGS, FACINGS, WATERS)),
    *(f"takes preference {rank} into {it}" for rank, it in product((1, 2, 3, 4), WATERS)),
    *(f"is turned by the edge {way} into {it}" for way, it in product(FACINGS, WATERS)),
    *(f"refuses {it} for clean water" for it in REFUSALS),
    *(f"refuses {it} for its own scent" for it in REFUSALS[:-2]),
    "enters a cell whose scent has just gone",
    "enters a first cell whose scent has just gone",
    "chooses between its own scents",
    *(f"enters the last {it} of the largest reef" for it in LINES),
    *(f"refuses a fading scent in the last {it} of the largest reef" for it in LINES),
    *(f"a shark going {a} drives out one going {b}" for a, b in permutations(FACINGS, 2)),
    *(f"{count} sharks meet" for count in (2, 3, 4)),
    "rivals meet without shark 1",
    "a second meeting in one second",
]
OF_REEFS = [
    *(f"is down to one shark at second {it}" for it in ENDINGS),
    *(f"ends, with k = {it}" for it in SCENT_SECONDS[:-1]),
    f"has k = {SCENT_SECONDS[-1]}",
    *(f"ends, with at least {it} sharks" for it in CROWDS),
    *(f"ends, with side {it}" for it in (2, 3, 19, 20)),
    "ends between seconds 256 and 900",
    *(f"never ends, on {it}" for it in ("one colour", "both colours", "the largest reef")),
    "never ends, with two sharks side by side",
]
SITUATIONS = [*OF_PLAY, *OF_REEFS]


def of_reef(reef: Reef) -> Iterator[str]:
    seconds = duration(reef) or 0
    yield f"is down to one shark at second {seconds}"
    yield f"has k = {reef.scent_seconds}"
    if seconds <= LAST_SECOND:
        yield from (f"ends, with k = {reef.scent_seconds}", f"ends, with side {reef.side}")
        yield from (f"ends, with at least {it} sharks" for it in CROWDS if len(reef.sharks) >= it)
        yield from ["ends between seconds 256 and 900"] * (256 <= seconds <= 900)
    elif seconds == HORIZON:
        colours = {sum(divmod(it.cell, reef.side)) % 2 for it in reef.sharks}
        yield f"never ends, on {'one colour' if len(colours) == 1 else 'both colours'}"
        yield from ["never ends, on the largest reef"] * (reef.side == 20)
        one, other, *_ = (it.cell for it in reef.sharks)
        if other in neighbours(reef.side)[one]:
            yield "never ends, with two sharks side by side"


def refusals(reef: Reef, shark: Shark, cell: int) -> Iterator[str]:
    owner, last = reef.owners[cell], reef.time_left(cell) == 1
    if owner == shark.number:
        yield "its own scent in its last second" if last else "its own scent"
    elif all(it.number != owner for it in reef.sharks):
        yield "the scent of a shark that has left"
    elif last:
        first = "first " if reef.gone_at[cell] == reef.scent_seconds else ""
        yield f"a rival's {first}scent in its last second"
    else:
        yield "a rival's scent"


def last_lines(reef: Reef, cell: int) -> list[str]:
    return [line for line, at in zip(LINES, divmod(cell, reef.side), strict=True) if at == 19]


def of_move(reef: Reef, shark: Shark, moved: Shark) -> Iterator[tuple[str, Shark]]:
    """Each situation, with the move of a program that gets it wrong."""
    around, order = steps(reef, shark), reef.preferences[shark.number - 1][shark.facing]
    at, water = around.index(moved), WATERS[bool(reef.time_left(moved.cell))]
    other = around[(at + 1) % len(around)]
    yield f"facing {FACINGS[shark.facing]}, goes {FACINGS[moved.facing]} into {water}", other
    yield f"takes preference {order.index(moved.facing) + 1} into {water}", other
    for way in order[: order.index(moved.facing)]:
        if neighbours(reef.side)[shark.cell][way] == NOWHERE:
            yield f"is turned by the edge {FACINGS[way]} into {water}", other
    for refused in around[:at]:
        for it in refusals(reef, shark, refused.cell):
            yield f"refuses {it} for {water}", refused
        # In a crowd a wrong move is too often lost among the others.
        if reef.time_left(refused.cell) == 1 and len(reef.preferences) < CROWDS[0]:
            for line in last_lines(reef, refused.cell):
                yield f"refuses a fading scent in the last {line} of the largest reef", refused
    owner, gone_at = reef.owners[moved.cell], reef.gone_at[moved.cell]
    if owner and gone_at == reef.seconds:
        first = "first " if gone_at == reef.scent_seconds else ""
        yield f"enters a {first}cell whose scent has just gone", other
    own = [it for it in around if reef.owners[it.cell] == shark.number]
    if water != WATERS[0] and len(own) > 1:
        yield "chooses between its own scents", own[1]
    for line in last_lines(reef, moved.cell):
        yield f"enters the last {line} of the largest reef", other


def of_meetings(moved: Sequence[Shark]) -> Iterator[tuple[str, Shark]]:
    """Each situation, with the loser that a program that gets it wrong lets stay."""
    cells = defaultdict(list)
    for shark in moved:
        cells[shark.cell].append(shark)
    for index, (keeper, *losers) in enumerate(it for it in cells.values() if len(it) > 1):
        ways = FACINGS[keeper.facing], FACINGS[losers[-1].facing]
        yield "a shark going {} drives out one going {}".format(*ways), losers[-1]
        yield f"{len(losers) + 1} sharks meet", losers[-1]
        if keeper.number != PLAYER:
            yield "rivals meet without shark 1", losers[-1]
        if index:
            yield "a second meeting in one second", losers[-1]


class Mishandles(Simulation):
    def __init__(self, board: Reef, situation: str, last_second: int) -> None:
        super().__init__(board)
        self.situation, self.last_second = situation, last_second

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        if (moved := super().choose(reef, shark)) == shark:
            return moved
        return dict(of_move(reef, shark, moved)).get(self.situation, moved)

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        after = super().arrive(reef, moved)
        spared = (shark for it, shark in of_meetings(moved) if it == self.situation)
        return after._replace(sharks=tuple(sorted([*after.sharks, *spared])))


def decided(reef: Reef, wanted: set[str]) -> set[str]:
    found, seconds = wanted & {*of_reef(reef)}, duration(reef) or 0
    if seconds > 200 or wanted.isdisjoint(OF_PLAY):  # a long game is too slow to run so often
        return found
    met = set[str]()
    for before in [reef, *simulate(reef)][:-1]:
        moved = next_moves(before)
        for pair in zip(before.sharks, moved, strict=True):
            met |= dict(of_move(before, *pair)).keys()
        met |= dict(of_meetings(moved)).keys()
    return found | {
        it for it in met & wanted if finish(Mishandles(reef, it, seconds).answer()) != seconds
    }
