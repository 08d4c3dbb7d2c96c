"""Reefs to try a program on: random ones, smaller ones and similar ones.

No shark is ever stuck on one. The judge does not say what happens then, so right programs differ.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, permutations, product
from string import ascii_lowercase
from typing import NamedTuple

from game.core.dice import Dice
from game.core.message import Message, say
from game.problems.adult.story import way
from game.problems.adult.traps import TRAPS
from game.problems.problem import place
from game.problems.shrinking import halvings
from game.rules.adult import (
    DIRECTIONS,
    LAST_SECOND,
    SCENT_SECONDS,
    SIDES,
    WATER,
    Direction,
    Preferences,
    Reef,
    new_board,
    next_moves,
    settle,
)
from game.rules.board import Cell

HORIZON = LAST_SECOND + 2  # far enough to tell a game that just misses the limit
ORDERS = list(permutations(DIRECTIONS))
FACINGS = "UDLR"

# Mostly small, since a program scans every cell every second; the limit, to catch short arrays.
RANDOM_SIDES = (2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 13, 20)
CROWDING = (0.0, 0.1, 0.2, 0.4, 0.7)
SHORT_SCENTS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 9, 12, 20, 50)
UNSORTED, LONG_SCENTS = 0.1, 0.05  # shares of the random reefs
PATIENCE, TRIES = 150, 12  # seconds for a random reef to end in, and reefs to try

WATCHABLE = 40  # seconds
TINY = (2, 2), (3, 2), (3, 3), (4, 2), (4, 3)  # sides, and numbers of sharks
TINY_SCENTS, TINY_OF_EACH = range(1, 6), 10
MOST_SHARKS = 6  # to change, since every reef has to be played out


class GivenShark(NamedTuple):
    """A shark as the input gives it. Its number is its place in a list."""

    cell: Cell
    facing: Direction
    preferences: Preferences


def given_sharks(reef: Reef) -> list[GivenShark]:
    return [GivenShark(it.cell, it.facing, reef.preferences[it.number - 1]) for it in reef.sharks]


def reef_with(side: int, scent_seconds: int, sharks: Iterable[GivenShark]) -> Reef:
    cells, facings, preferences = zip(*sharks, strict=True)
    numbers = {cell: number for number, cell in enumerate(cells, start=1)}
    grid = [numbers.get(cell, WATER) for cell in range(side**2)]
    return new_board(side, scent_seconds, grid, facings, preferences)


def spelled(reef: Reef) -> list[str]:
    """N and k, then for each shark its cell, its facing, and a letter for each row of `ORDERS`."""
    sharks = (
        f"{cell}{FACINGS[facing]}" + "".join(ascii_lowercase[ORDERS.index(it)] for it in orders)
        for cell, facing, orders in given_sharks(reef)
    )
    return [str(reef.side), str(reef.scent_seconds), *sharks]


def reef_of(spelling: str) -> Reef:
    def given(word: str) -> GivenShark:
        orders = tuple(ORDERS[ascii_lowercase.index(letter)] for letter in word[-4:])
        return GivenShark(int(word[:-5]), FACINGS.index(word[-5]), orders)

    side, scent_seconds, *sharks = spelling.split()
    return reef_with(int(side), int(scent_seconds), map(given, sharks))


@lru_cache(maxsize=1024)
def duration(reef: Reef, most: int = HORIZON) -> int | None:
    """The seconds until one shark is left, or `most`. None if a shark is stuck before then."""
    while reef.rivals and reef.seconds < most:
        moved = next_moves(reef)
        if not {*moved}.isdisjoint(reef.sharks):
            return None
        reef = settle(reef, moved)
    return reef.seconds


def in_limits(reef: Reef) -> bool:
    """A shark that has once moved is never stuck: nobody can enter the cell that it has just left,
    so that cell is then clean, or has its own scent."""
    return duration(reef, 1) is not None


def scattered(
    dice: Dice, side: int, count: int, scent_seconds: int, one_colour: bool = True
) -> Reef:
    """Sharks on opposite colours of a chessboard never meet, so most reefs use one colour."""
    colour = dice.below(2)
    cells = [it for it in range(side**2) if not one_colour or sum(divmod(it, side)) % 2 == colour]
    # In open water sharks circle apart for ever, unless a current takes them all to one corner.
    current = {dice.pick(DIRECTIONS[:2]), dice.pick(DIRECTIONS[2:])}
    drifting = dice.chance((side - 4) / 6)
    orders = [it for it in ORDERS if not drifting or {*it[:2]} == current]
    sharks = [
        GivenShark(cell, dice.pick(DIRECTIONS), tuple(dice.pick(orders) for _ in DIRECTIONS))
        for cell in dice.shuffled(cells)[:count]
    ]
    return reef_with(side, scent_seconds, sharks)


def draws(dice: Dice, side: int, one_colour: bool) -> Iterator[Reef]:
    while True:
        count = 2 + round(dice.pick(CROWDING) * min(side**2 / 2, 2 * side))
        long = dice.chance(LONG_SCENTS)
        scent_seconds = dice.pick(SCENT_SECONDS if long else SHORT_SCENTS)
        if in_limits(reef := scattered(dice, side, count, scent_seconds, one_colour)):
            yield reef


def random_board(dice: Dice) -> Reef:
    """Left to chance most reefs give -1, which is slow to reach and which wrong programs give too.

    So nearly all are chosen for ending soon.
    """
    side = dice.pick(RANDOM_SIDES)
    if dice.chance(UNSORTED):
        return next(draws(dice, min(side, 8), one_colour=dice.chance(0.7)))
    reefs = draws(dice, side, one_colour=True)
    for _ in range(TRIES):
        if duration(reef := next(reefs), PATIENCE) != PATIENCE:
            break
    return reef


def size(reef: Reef) -> tuple[bool, int, int, int, int]:
    """A game that is short enough to follow counts for more than a small grid."""
    seconds = duration(reef) or 0
    return seconds > WATCHABLE, reef.side, len(reef.sharks), seconds, reef.scent_seconds


def describe(reef: Reef) -> Message:
    return say(
        "check.adult.size",
        side=reef.side,
        sharks=len(reef.sharks),
        scent_seconds=reef.scent_seconds,
    )


def smaller(reef: Reef) -> Iterator[Reef]:
    """Fresh tiny ones come first: any change to a reef sends its sharks quite another way."""
    limit, similar = size(reef), (it for it, _ in alterations(reef))
    for other in chain(tiny(), cropped(reef), thinned(reef), fainter(reef), similar):
        if in_limits(other) and size(other) < limit:
            yield other


@cache
def tiny() -> list[Reef]:
    dice, kinds = Dice(0), product(TINY, TINY_SCENTS, range(TINY_OF_EACH))
    reefs = (
        scattered(dice, side, count, scent_seconds) for (side, count), scent_seconds, _ in kinds
    )
    return sorted(
        (it for it in reefs if duration(it, WATCHABLE) not in (None, WATCHABLE)), key=size
    )


def cropped(reef: Reef) -> Iterator[Reef]:
    """To a square in one corner, with the sharks that are in it."""
    for cut in halvings(reef.side - SIDES.start):
        side = reef.side - cut
        for top, left in product((0, cut), repeat=2):
            kept = product(range(top, top + side), range(left, left + side))
            cells = {row * reef.side + column: cell for cell, (row, column) in enumerate(kept)}
            sharks = [
                it._replace(cell=cells[it.cell]) for it in given_sharks(reef) if it.cell in cells
            ]
            if len(sharks) > 1:
                yield reef_with(side, reef.scent_seconds, sharks)


def thinned(reef: Reef) -> Iterator[Reef]:
    """Without a run of sharks."""
    sharks = given_sharks(reef)
    for cut in halvings(len(sharks) - 2):
        for start in range(0, len(sharks), cut)[-8:]:
            yield reef_with(reef.side, reef.scent_seconds, sharks[:start] + sharks[start + cut :])


def fainter(reef: Reef) -> Iterator[Reef]:
    for cut in halvings(reef.scent_seconds - 1):
        yield reef_with(reef.side, reef.scent_seconds - cut, given_sharks(reef))


def traps() -> Iterator[Reef]:
    return map(reef_of, TRAPS.split(";")[:-1])


def changes(reef: Reef) -> Iterator[tuple[Reef, Message]]:
    """None whose answer is -1: a program can be right there with every move wrong."""
    for changed, words in alterations(reef):
        if (seconds := duration(changed)) and seconds <= LAST_SECOND:
            yield changed, words


def replaced(reef: Reef, number: int, given: GivenShark) -> Reef:
    sharks = given_sharks(reef)
    sharks[number - 1] = given
    return reef_with(reef.side, reef.scent_seconds, sharks)


def alterations(reef: Reef) -> Iterator[tuple[Reef, Message]]:
    side, sharks = reef.side, given_sharks(reef)
    for scent_seconds in reef.scent_seconds - 1, reef.scent_seconds + 1:
        if scent_seconds in SCENT_SECONDS:
            words = say("check.adult.lasting", scent_seconds=scent_seconds, was=reef.scent_seconds)
            yield reef_with(side, scent_seconds, sharks), words
    if len(sharks) > 2:  # only the last can go without the others' numbers changing
        words = say("check.adult.without", shark=len(sharks))
        yield reef_with(side, reef.scent_seconds, sharks[:-1]), words
    taken = {it.cell for it in sharks}
    for number, shark in enumerate(sharks[:MOST_SHARKS], start=1):
        for facing in (it for it in DIRECTIONS if it != shark.facing):
            words = say("check.adult.turned", shark=number, way=way(facing), number=facing + 1)
            yield replaced(reef, number, shark._replace(facing=facing)), words
        if number < len(sharks):
            swapped = [*sharks[: number - 1], sharks[number], shark, *sharks[number + 1 :]]
            words = say("check.adult.swapped", one=number, other=number + 1)
            yield reef_with(side, reef.scent_seconds, swapped), words
        row, column = divmod(shark.cell, side)
        for cell in range(side**2):  # two steps away, and so on its own colour
            if abs(cell // side - row) + abs(cell % side - column) == 2 and cell not in taken:
                words = say("check.adult.moved", shark=number, place=place(cell, side))
                yield replaced(reef, number, shark._replace(cell=cell)), words
