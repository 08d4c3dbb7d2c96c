"""An aquarium as numbers: 0 for water, 1 to 6 for a fish of that size, 9 for the shark."""

from collections.abc import Iterator

from game.boards.grid import GridFormat
from game.boards.interface import CellError, Rows
from game.core.message import say
from game.problems.problem import place
from game.rules import baby

OCCUPANTS = (*baby.FISH_SIZES, baby.SHARK_MARK)
ALLOWED = frozenset((baby.WATER, *OCCUPANTS))


def rows(tank: baby.Aquarium) -> list[list[int]]:
    grid = tank.grid
    grid[tank.shark] = baby.SHARK_MARK
    return [grid[start : start + tank.side] for start in range(0, len(grid), tank.side)]


def stock(rows: Rows) -> baby.Aquarium:
    grid = [number for row in rows for number in row]
    if not ALLOWED.issuperset(grid) or grid.count(baby.SHARK_MARK) != 1:
        raise next(faults(rows), CellError(say("boards.no_shark")))
    return baby.stock(len(rows), grid)


def faults(rows: Rows) -> Iterator[CellError]:
    side, shark = len(rows), None
    for cell, number in enumerate(number for row in rows for number in row):
        if number not in ALLOWED:
            cause = say("boards.fish_size", size=number, place=place(cell, side))
            yield CellError(cause, *divmod(cell, side))
        elif number == baby.SHARK_MARK and shark is None:
            shark = cell
        elif number == baby.SHARK_MARK and shark is not None:
            cause = say("boards.two_sharks", first=place(shark, side), second=place(cell, side))
            yield CellError(cause, *divmod(cell, side), twin=divmod(shark, side))


FORMAT = GridFormat(
    name=say("boards.baby"),
    tag=1,
    sides=baby.SIDES,
    per_cell=1,
    has_size_line=True,
    choices=lambda side: (OCCUPANTS,),
    rows=rows,
    stock=stock,
    faults=faults,
)
