"""Classic reefs: those that the judge could set, and on which no shark is ever stuck.

The judge does not say what a stuck shark does, so right programs differ there.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from string import ascii_lowercase
from typing import NamedTuple

from game.core.dice import Dice
from game.rules.adult import (
    DIRECTIONS,
    LAST_SECOND,
    LASTINGS,
    WATER,
    Direction,
    Preferences,
    Reef,
    next_moves,
    settle,
    stock,
)
from game.rules.board import Cell

HORIZON = LAST_SECOND + 2  # far enough to tell a game that just misses the limit
ORDERS = list(permutations(DIRECTIONS))
FACINGS = "UDLR"

# Mostly small, since a program scans every cell every second; the limit, to catch short arrays.
SIDES = (2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 13, 20)
CROWDING = (0.0, 0.1, 0.2, 0.4, 0.7)
SHORT_LASTINGS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9, 12, 20, 50)
UNSORTED, LONG_LASTING = 0.1, 0.05  # shares of the random reefs
PATIENCE, TRIES = 150, 12  # seconds for a random reef to end in, and reefs to try


class Entrant(NamedTuple):
    """A shark as the input gives it. Its number is its place in a list."""

    cell: Cell
    facing: Direction
    preferences: Preferences


def entrants(reef: Reef) -> list[Entrant]:
    return [Entrant(it.cell, it.facing, reef.preferences[it.number - 1]) for it in reef.sharks]


def stocked(side: int, lasting: int, sharks: Iterable[Entrant]) -> Reef:
    cells, facings, preferences = zip(*sharks, strict=True)
    numbers = {cell: number for number, cell in enumerate(cells, start=1)}
    grid = [numbers.get(cell, WATER) for cell in range(side**2)]
    return stock(side, lasting, grid, facings, preferences)


def spelled(reef: Reef) -> list[str]:
    """N and k, then for each shark its cell, its facing, and a letter for each row of `ORDERS`."""
    sharks = (
        f"{cell}{FACINGS[facing]}" + "".join(ascii_lowercase[ORDERS.index(it)] for it in orders)
        for cell, facing, orders in entrants(reef)
    )
    return [str(reef.side), str(reef.lasting), *sharks]


def reef_of(spelling: str) -> Reef:
    def entrant(word: str) -> Entrant:
        orders = tuple(ORDERS[ascii_lowercase.index(letter)] for letter in word[-4:])
        return Entrant(int(word[:-5]), FACINGS.index(word[-5]), orders)

    side, lasting, *sharks = spelling.split()
    return stocked(int(side), int(lasting), map(entrant, sharks))


@lru_cache(maxsize=1024)
def duration(reef: Reef, most: int = HORIZON) -> int | None:
    """The seconds until one shark is left, or `most`. None if a shark is stuck before then."""
    while reef.rivals and reef.seconds < most:
        moved = next_moves(reef)
        if not {*moved}.isdisjoint(reef.sharks):
            return None
        reef = settle(reef, moved)
    return reef.seconds


def is_classic(reef: Reef) -> bool:
    """A shark that has once moved is never stuck: nobody can enter the cell that it has just left,
    so that cell is then clean, or has its own scent."""
    return duration(reef, 1) is not None


def scattered(dice: Dice, side: int, count: int, lasting: int, one_colour: bool = True) -> Reef:
    """Sharks on opposite colours of a chessboard never meet, so most reefs use one colour."""
    colour = dice.below(2)
    cells = [it for it in range(side**2) if not one_colour or sum(divmod(it, side)) % 2 == colour]
    # In open water sharks circle apart for ever, unless a current takes them all to one corner.
    current = {dice.pick(DIRECTIONS[:2]), dice.pick(DIRECTIONS[2:])}
    drifting = dice.chance((side - 4) / 6)
    orders = [it for it in ORDERS if not drifting or {*it[:2]} == current]
    sharks = [
        Entrant(cell, dice.pick(DIRECTIONS), tuple(dice.pick(orders) for _ in DIRECTIONS))
        for cell in dice.shuffled(cells)[:count]
    ]
    return stocked(side, lasting, sharks)


def draws(dice: Dice, side: int, one_colour: bool) -> Iterator[Reef]:
    while True:
        count = 2 + round(dice.pick(CROWDING) * min(side**2 / 2, 2 * side))
        long = dice.chance(LONG_LASTING)
        lasting = dice.pick(LASTINGS if long else SHORT_LASTINGS)
        if is_classic(reef := scattered(dice, side, count, lasting, one_colour)):
            yield reef


def random_board(dice: Dice) -> Reef:
    """Left to chance most reefs give -1, which is slow to reach and which wrong programs give too.

    So nearly all are chosen for ending soon.
    """
    side = dice.pick(SIDES)
    if dice.chance(UNSORTED):
        return next(draws(dice, min(side, 8), one_colour=dice.chance(0.7)))
    reefs = draws(dice, side, one_colour=True)
    for _ in range(TRIES):
        if duration(reef := next(reefs), PATIENCE) != PATIENCE:
            break
    return reef
