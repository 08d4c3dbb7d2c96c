"""An aquarium as numbers: 0 for water, 1 to 6 for a fish of that size, 9 for the shark."""

from game.core.message import say
from game.problems.numbers import Format, Numbers, Packing, Spot, spot
from game.problems.problem import place
from game.problems.square import Square
from game.rules import baby

OCCUPANTS = (*baby.FISH_SIZES, baby.SHARK_MARK)
SQUARE = Square(
    say("boards.baby"), baby.SIDES, per_cell=1, has_size_line=True, choices=lambda _: (OCCUPANTS,)
)


def parse(numbers: Numbers) -> baby.Aquarium:
    start = Spot(numbers.line)
    side, rows = SQUARE.take(numbers)
    shark = None
    for y, row in enumerate(rows):
        for x, number in enumerate(row):
            cell = y * side + x
            if number == baby.SHARK_MARK and shark is None:
                shark = cell
            elif number == baby.SHARK_MARK and shark is not None:
                cause = say("boards.two_sharks", first=place(shark, side), second=place(cell, side))
                numbers.fault(cause, spot(row, x), spot(rows[shark // side], shark % side))
            elif number != baby.WATER and number not in OCCUPANTS:
                cause = say("boards.fish_size", size=number, place=place(cell, side))
                numbers.fault(cause, spot(row, x))
    if shark is None and not numbers.faults:
        is_sized = spot(rows[0]) != start
        cause = say("boards.no_shark") if is_sized else say("boards.no_shark_or_head")
        numbers.fault(cause, spot(rows[0]))
    numbers.check()
    return baby.new_board(side, [number for row in rows for number in row])


def write(tank: baby.Aquarium) -> list[list[int]]:
    grid = tank.grid
    grid[tank.shark] = baby.SHARK_MARK
    return SQUARE.lines(tank.side, grid)


PACKING = Packing(
    lambda tank: SQUARE.pack(write(tank)), lambda take: parse(Numbers(SQUARE.unpack(take)))
)
FORMAT = Format(SQUARE.name, 1, parse, write, PACKING, SQUARE.is_draft)
