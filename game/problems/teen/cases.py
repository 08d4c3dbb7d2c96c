"""Seas to try a program on: random ones, simpler ones and similar ones. Each has 16 fish."""

from collections.abc import Iterator
from itertools import chain, combinations, groupby, product, zip_longest

from game.core.dice import Dice
from game.core.message import Message, say
from game.core.work import finish
from game.problems.problem import place
from game.problems.teen.story import heading_words
from game.problems.teen.traps import TRAPS
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, HEADINGS, Sea, lane, new_board
from game.solvers.teen import best_line, explore

SIDE = 4
CELLS = range(SIDE**2)
WAYS = range(len(HEADINGS))
INWARD = [way for way in WAYS if lane(SIDE, ENTRANCE, way)]
ENLIVENING_TRIES = (0, 0, 10, 30, 100)
FRESH_SEAS = 400


def in_limits(sea: Sea) -> bool:
    return sea.side == SIDE and all(sea.grid)


def jumps_to_try(sea: Sea) -> int:
    return sum(1 for _ in explore(sea)) - 1  # entering is no jump


def shuffled_sea(dice: Dice) -> Sea:
    numbers = dice.shuffled(cell + 1 for cell in CELLS)
    return new_board(SIDE, {cell: (numbers[cell], dice.pick(WAYS)) for cell in CELLS})


def random_board(dice: Dice) -> Sea:
    """Most purely random seas have no jump at all, so these are nudged toward having many."""
    sea = shuffled_sea(dice)
    if dice.chance(0.9):
        sea = turned(sea, ENTRANCE, dice.pick(INWARD))
    most = jumps_to_try(sea)
    for _ in range(dice.pick(ENLIVENING_TRIES)):
        changed = turned(sea, dice.pick(CELLS), dice.pick(WAYS))
        if (jumps := jumps_to_try(changed)) >= most:
            sea, most = changed, jumps
    return sea


def size(sea: Sea) -> tuple[int, int]:
    return len(finish(best_line(sea)).moves) - 1, jumps_to_try(sea)


def describe(sea: Sea) -> Message:
    best, in_all = size(sea)
    return say("check.teen.size", count=best, in_all=in_all)


def smaller(sea: Sea) -> Iterator[Sea]:
    """With one fish turned or two swapped, or else fresh: small changes alone get stuck."""
    dice = Dice(0)
    similar = [changed for changed, _ in changes(sea)]
    similar += [turned(shuffled_sea(dice), ENTRANCE, dice.pick(INWARD)) for _ in range(FRESH_SEAS)]
    sizes, limit = {other: size(other) for other in similar}, size(sea)
    simpler = sorted((other for other in sizes if sizes[other] < limit), key=sizes.__getitem__)
    # Each length of line takes its turn: a fault that needs three jumps passes all the shorter.
    by_length = [list(seas) for _, seas in groupby(simpler, key=lambda other: sizes[other][0])]
    return filter(None, chain.from_iterable(zip_longest(*by_length)))


def traps() -> Iterator[Sea]:
    for text in TRAPS.split(";")[:-1]:
        cells = enumerate(cell.split(":") for cell in text.split())
        yield new_board(SIDE, {at: (int(fish), int(way) - 1) for at, (fish, way) in cells})


def turned(sea: Sea, cell: Cell, way: int) -> Sea:
    headings = list(sea.headings)
    headings[sea.grid[cell]] = way
    return sea._replace(headings=tuple(headings))


def swapped(sea: Sea, one: Cell, other: Cell) -> Sea:
    grid = list(sea.grid)
    grid[one], grid[other] = grid[other], grid[one]
    return sea._replace(grid=tuple(grid))


def changes(sea: Sea) -> Iterator[tuple[Sea, Message]]:
    cells = range(sea.side**2)
    for cell, way in product(cells, range(len(HEADINGS))):
        if way != sea.headings[fish := sea.grid[cell]]:
            where, heading = place(cell, sea.side), heading_words(way)
            words = say(
                "check.teen.turned", fish=fish, place=where, heading=heading, number=way + 1
            )
            yield turned(sea, cell, way), words
    for one, other in combinations(cells, 2):
        words = say("check.teen.swapped", one=sea.grid[one], other=sea.grid[other])
        yield swapped(sea, one, other), words
