"""A sea as numbers: a `number direction` pair for each cell, and `0 0` for an empty one."""

from game.boards.grid import GridFormat
from game.boards.interface import CellError, Rows, place
from game.core.message import say
from game.rules import teen
from game.rules.board import Cell

DIRECTIONS = range(1, len(teen.HEADINGS) + 1)


def rows(sea: teen.Sea) -> list[list[int]]:
    numbers = [n for fish in sea.grid for n in (fish, sea.headings[fish] + 1 if fish else 0)]
    width = 2 * sea.side
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]


def stock(rows: Rows) -> teen.Sea:
    side = len(rows)
    pairs = [pair for row in rows for pair in zip(row[::2], row[1::2], strict=True)]
    homes: dict[int, Cell] = {}
    for cell, (fish, direction) in enumerate(pairs):
        if fish == direction == teen.EMPTY:
            continue
        if not 1 <= fish <= side**2:
            cause = say("boards.fish_number", fish=fish, place=place(cell, side), most=side**2)
        elif direction not in DIRECTIONS:
            cause = say("boards.direction", direction=direction, place=place(cell, side))
        elif fish in homes:
            first, second = place(homes[fish], side), place(cell, side)
            cause = say("boards.fish_twice", fish=fish, first=first, second=second)
        else:
            homes[fish] = cell
            continue
        raise CellError(cause, cell // side)
    if teen.ENTRANCE not in homes.values():
        raise CellError(say("boards.empty_entrance"))
    return teen.stock(side, {cell: (fish, pairs[cell][1] - 1) for fish, cell in homes.items()})


FORMAT = GridFormat(
    name=say("boards.teen"),
    tag=0,
    sides=teen.SIDES,
    per_cell=2,
    has_size_line=False,
    choices=lambda side: (range(1, side**2 + 1), DIRECTIONS),
    rows=rows,
    stock=stock,
)
