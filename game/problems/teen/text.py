"""A sea as numbers: a `number direction` pair for each cell, and `0 0` for an empty one."""

from game.core.message import say
from game.problems.numbers import Format, Numbers, Packing, spot
from game.problems.problem import place
from game.problems.square import Square
from game.rules import teen
from game.rules.board import Cell

DIRECTIONS = range(1, len(teen.HEADINGS) + 1)
SQUARE = Square(
    say("boards.teen"),
    teen.SIDES,
    per_cell=2,
    has_size_line=False,
    choices=lambda side: (range(1, side**2 + 1), DIRECTIONS),
)


def parse(numbers: Numbers) -> teen.Sea:
    side, rows = SQUARE.take(numbers)
    school: dict[Cell, tuple[int, int]] = {}
    homes: dict[int, Cell] = {}
    for y, row in enumerate(rows):
        for x, (fish, direction) in enumerate(zip(row[::2], row[1::2], strict=True)):
            cell = y * side + x
            if fish == direction == teen.EMPTY:
                continue
            school[cell] = fish, direction - 1
            if not 1 <= fish <= side**2:
                cause = say("boards.fish_number", fish=fish, place=place(cell, side), most=side**2)
                numbers.fault(cause, spot(row, 2 * x))
            elif direction not in DIRECTIONS:
                cause = say("boards.direction", direction=direction, place=place(cell, side))
                numbers.fault(cause, spot(row, 2 * x + 1))
            elif (home := homes.setdefault(fish, cell)) != cell:
                first, second = place(home, side), place(cell, side)
                cause = say("boards.fish_twice", fish=fish, first=first, second=second)
                numbers.fault(cause, spot(row, 2 * x), spot(rows[home // side], home % side * 2))
    if not numbers.faults and teen.ENTRANCE not in school:
        numbers.fault(say("boards.empty_entrance"), spot(rows[0]))
    numbers.check()
    return teen.new_board(side, school)


def write(sea: teen.Sea) -> list[list[int]]:
    pairs = ((fish, sea.headings[fish] + 1 if fish else 0) for fish in sea.grid)
    return SQUARE.lines(sea.side, [number for pair in pairs for number in pair])


PACKING = Packing(
    lambda sea: SQUARE.pack(write(sea)), lambda take: parse(Numbers(SQUARE.unpack(take)))
)
FORMAT = Format(SQUARE.name, 0, parse, write, PACKING, SQUARE.is_draft)
