"""An aquarium as numbers: 0 for water, 1 to 6 for a fish of that size, 9 for the shark."""

from game.boards.grid import GridFormat
from game.boards.interface import CellError, Rows, place
from game.core.message import say
from game.rules import baby

OCCUPANTS = (*baby.FISH_SIZES, baby.SHARK_MARK)
ALLOWED = frozenset((baby.WATER, *OCCUPANTS))


def rows(tank: baby.Aquarium) -> list[list[int]]:
    grid = tank.grid
    grid[tank.shark] = baby.SHARK_MARK
    return [grid[start : start + tank.side] for start in range(0, len(grid), tank.side)]


def stock(rows: Rows) -> baby.Aquarium:
    side = len(rows)
    grid = [number for row in rows for number in row]
    if not ALLOWED.issuperset(grid):
        cell = next(cell for cell, number in enumerate(grid) if number not in ALLOWED)
        cause = say("boards.fish_size", size=grid[cell], place=place(cell, side))
        raise CellError(cause, cell // side)
    if baby.SHARK_MARK not in grid:
        raise CellError(say("boards.no_shark"))
    if grid.count(baby.SHARK_MARK) > 1:
        first = grid.index(baby.SHARK_MARK)
        second = grid.index(baby.SHARK_MARK, first + 1)
        cause = say("boards.two_sharks", first=place(first, side), second=place(second, side))
        raise CellError(cause, second // side)
    return baby.stock(side, grid)


FORMAT = GridFormat(
    name=say("boards.baby"),
    tag=1,
    sides=baby.SIDES,
    per_cell=1,
    has_size_line=True,
    choices=lambda side: (OCCUPANTS,),
    rows=rows,
    stock=stock,
)
