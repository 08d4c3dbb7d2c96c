"""The seas that are one small change away from another, each with the change in words."""

from collections.abc import Iterator
from itertools import combinations, product

from game.boards.format import place
from game.core.message import Message, say
from game.puzzles.teen.story import heading_words
from game.rules.board import Cell
from game.rules.teen import HEADINGS, Sea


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
