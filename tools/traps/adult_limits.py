"""Reefs at the judge's limits, which chance does not find."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from game.core.dice import Dice
from game.problems.adult.cases import (
    ORDERS,
    GivenShark,
    duration,
    given_sharks,
    reef_with,
    scattered,
)
from game.rules.adult import (
    DIRECTIONS,
    DOWN,
    LAST_SECOND,
    LEFT,
    RIGHT,
    SCENT_SECONDS,
    SIDES,
    UP,
    Reef,
    neighbours,
)
from game.rules.board import NOWHERE, Cell
from game.solvers.adult import simulate
from tools.traps.search import climb

SIDE = SIDES[-1]
CELLS = range(SIDE**2)
ONE_COLOUR = len(CELLS) // 2  # the most sharks in a game that ends, and the most that can all stay
FEWEST_GAPS = 92  # that leave one beside every shark: the grid's domination number


def anyhow(dice: Dice, cell: Cell) -> GivenShark:
    return GivenShark(cell, dice.pick(DIRECTIONS), tuple(dice.pick(ORDERS) for _ in DIRECTIONS))


def crowds(dice: Dice, count: int, lastings: Iterable[int]) -> Iterator[Reef]:
    """Games that end."""
    choices = tuple(lastings)
    while True:
        reef = scattered(dice, SIDE, count, dice.pick(choices))
        if (duration(reef) or 0) <= LAST_SECOND:
            yield reef


def last_rival(reef: Reef) -> int:
    *_, before, _ = simulate(reef)
    return before.sharks[-1].number


def decided_by_the_last_shark(dice: Dice) -> Reef:
    """Shark 200 outlasts every other rival."""
    for reef in crowds(dice, ONE_COLOUR, (3, 4, 5)):
        sharks = given_sharks(reef)
        sharks.append(sharks.pop(last_rival(reef) - 1))
        reef = reef_with(SIDE, reef.scent_seconds, sharks)
        if (duration(reef) or 0) <= LAST_SECOND and last_rival(reef) == ONE_COLOUR:
            break
    return reef


def longest_game(dice: Dice) -> Reef:
    """Of many sharks, which ends in the last second."""
    for reef in crowds(dice, 12, range(100, 300)):
        seconds = duration(reef) or 0
        # A longer scent delays the end in proportion.
        about = reef.scent_seconds * LAST_SECOND // seconds
        for scent_seconds in range(about - 8, min(about + 40, SCENT_SECONDS.stop)):
            if (
                duration(longer := reef_with(SIDE, scent_seconds, given_sharks(reef)))
                == LAST_SECOND
            ):
                return longer
    raise AssertionError


def gaps(reef: Reef) -> set[int]:
    """For which widths `row * width + column` is ever the same number for its two sharks."""
    places = ([divmod(it.cell, SIDE) for it in now.sharks] for now in simulate(reef))
    return {(c - column) * (row - r) for (row, column), (r, c) in places if abs(row - r) == 1}


def passing(dice: Dice) -> Reef:
    """Two sharks that never meet, though a program that packs their cells too tightly thinks so."""
    even, odd = ([it for it in CELLS if sum(divmod(it, SIDE)) % 2 == colour] for colour in (0, 1))
    while True:
        reef = reef_with(SIDE, 4, [anyhow(dice, dice.pick(it)) for it in (even, odd)])
        if gaps(reef) >= {10, 16, 18}:
            return reef


def fullest(dice: Dice) -> Reef:
    """As many sharks as can each have a free cell beside them."""
    around = [{cell, *it} - {NOWHERE} for cell, it in enumerate(neighbours(SIDE))]

    def served(free: list[Cell]) -> int:
        return len({it for cell in free for it in around[cell]})

    def nudged(free: list[Cell]) -> list[Cell]:
        at = dice.below(len(free))
        goal = dice.pick(sorted(around[dice.pick(sorted(around[free[at]]))]))
        return [*free[:at], goal, *free[at + 1 :]]

    def clamped(at: int) -> int:
        return min(max(at, 0), SIDE - 1)

    # A knight's move apart, each free cell serves four sharks. The edges have to be searched.
    while True:
        shift, wider = dice.below(5), product(range(-1, SIDE + 1), repeat=2)
        free = [clamped(r) * SIDE + clamped(c) for r, c in wider if (r + 2 * c) % 5 == shift]
        while served(free) == len(CELLS) and len(free) > FEWEST_GAPS:
            fewer = max(([it for it in free if it != gone] for gone in free), key=served)
            free = climb(fewer, served, nudged, 10_000)
        if served(free) == len(CELLS):
            cells = dice.shuffled(it for it in CELLS if it not in free)
            return reef_with(SIDE, 2, [anyhow(dice, it) for it in cells])


def slowest() -> Reef:
    """Every shark paces between two cells for good, having tried the other ways first."""
    preferences = ((UP, DOWN, RIGHT, LEFT),) * len(DIRECTIONS)
    return reef_with(
        SIDE, SCENT_SECONDS[-1], [GivenShark(cell, UP, preferences) for cell in CELLS[::2]]
    )


def limits(dice: Dice) -> list[Reef]:
    return [
        *islice(crowds(dice, 30, range(10, 30)), 2),
        decided_by_the_last_shark(dice),
        passing(dice),
        longest_game(dice),
        fullest(dice),
        slowest(),
    ]
