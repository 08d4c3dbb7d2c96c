"""A sea as numbers: a `number direction` pair for each cell, and `0 0` for an empty one."""

from collections.abc import Iterator
from itertools import chain

from game.boards.grid import GridFormat
from game.boards.interface import CellError, Rows
from game.core.message import say
from game.problems.problem import place
from game.rules import teen
from game.rules.board import Cell

WAYS = len(teen.HEADINGS)
DIRECTIONS = range(1, WAYS + 1)


def rows(sea: teen.Sea) -> list[list[int]]:
    numbers = [n for fish in sea.grid for n in (fish, sea.headings[fish] + 1 if fish else 0)]
    width = 2 * sea.side
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]


def stock(rows: Rows) -> teen.Sea:
    """Quick, as a file may hold thousands of seas: `faults` is asked only about a bad one."""
    numbers = tuple(chain.from_iterable(rows))
    grid, cells = numbers[::2], len(rows) ** 2
    headings: list[int | None] = [None] * (cells + 1)
    for fish, direction in zip(grid, numbers[1::2], strict=True):
        if 0 < fish <= cells and 0 < direction <= WAYS and headings[fish] is None:
            headings[fish] = direction - 1
        elif fish or direction:
            raise next(faults(rows))
    if not grid[teen.ENTRANCE]:
        raise CellError(say("boards.empty_entrance"))
    return teen.Sea(len(rows), grid, tuple([way or 0 for way in headings]))


def faults(rows: Rows) -> Iterator[CellError]:
    side = len(rows)
    pairs = (pair for row in rows for pair in zip(row[::2], row[1::2], strict=True))
    homes: dict[int, Cell] = {}
    for cell, (fish, direction) in enumerate(pairs):
        if fish == direction == teen.EMPTY:
            continue
        row, column = divmod(2 * cell, 2 * side)
        if not 1 <= fish <= side**2:
            cause = say("boards.fish_number", fish=fish, place=place(cell, side), most=side**2)
            yield CellError(cause, row, column)
        elif direction not in DIRECTIONS:
            cause = say("boards.direction", direction=direction, place=place(cell, side))
            yield CellError(cause, row, column + 1)
        elif (home := homes.setdefault(fish, cell)) != cell:
            first, second = place(home, side), place(cell, side)
            cause = say("boards.fish_twice", fish=fish, first=first, second=second)
            yield CellError(cause, row, column, twin=divmod(2 * home, 2 * side))


FORMAT = GridFormat(
    name=say("boards.teen"),
    tag=0,
    sides=teen.SIDES,
    per_cell=2,
    has_size_line=False,
    choices=lambda side: (range(1, side**2 + 1), DIRECTIONS),
    rows=rows,
    stock=stock,
    faults=faults,
)
