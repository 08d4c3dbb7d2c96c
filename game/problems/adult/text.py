"""A reef as numbers: `N M k`, the grid, the sharks' directions, then four rows for each shark."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from game.core.message import Message, say
from game.problems.numbers import (
    BoardError,
    Choices,
    Format,
    Line,
    Numbers,
    Packing,
    Row,
    Rows,
    Spot,
    spot,
)
from game.problems.problem import place
from game.rules import adult
from game.rules.adult import DIRECTIONS, SCENT_SECONDS, SIDES, WATER, Reef
from game.rules.board import Cell

NAME = say("boards.adult")
WAYS = len(DIRECTIONS)
ORDERS = list(permutations(DIRECTIONS))  # a share code gives each by its place here
WRITTEN = {tuple(way + 1 for way in order): order for order in ORDERS}


def parse(numbers: Numbers, fewest_sharks: int = 2) -> Reef:
    side, count, scent_seconds = parse_head(numbers, fewest_sharks)
    height, facing_rows = heights(numbers, side, count)
    grid = numbers.rows(height, side, miscount_key="adult.file.rows")
    facings = numbers.rows(
        facing_rows, count, lambda _: say("adult.file.facings"), "adult.file.facing_rows"
    )
    orders = numbers.rows(WAYS * count, WAYS, name_order, "adult.file.order_rows")
    check_grid(numbers, grid, side, count)
    for row in facings:
        for index, way in enumerate(row):
            if way - 1 not in DIRECTIONS:
                numbers.fault(say("adult.file.facing", number=index + 1, way=way), spot(row, index))
    for index, row in enumerate(orders):
        if row and row not in WRITTEN:
            written = " ".join(map(str, row))
            numbers.fault(say("adult.file.order", name=name_order(index), order=written), spot(row))
    numbers.check()

    liked = tuple(WRITTEN[row] for row in orders)
    return adult.new_board(
        side,
        scent_seconds,
        [number for row in grid for number in row],
        [way - 1 for way in facings[0]],
        [liked[start : start + WAYS] for start in range(0, len(liked), WAYS)],
    )


def parse_head(numbers: Numbers, fewest_sharks: int) -> tuple[int, int, int]:
    """N, M and k. Where the lines below are sound, they show a fault in this one."""
    at, lines = Spot(numbers.line), numbers.ahead(SIDES[-1] + 3)
    if shape := shape_of(lines):  # its grid alone could pass for an aquarium with no shark
        numbers.fault(say("adult.file.no_head"), at)
        return *shape, 0
    shape = shape_of(lines[1:])
    side, count, scent_seconds = numbers.head(3, otherwise=shape and (*shape, SCENT_SECONDS[0]))
    if shape and side != shape[0]:
        numbers.fault(say("boards.wrong_size", stated=side, due=shape[0]), at)
    elif shape and count != shape[1]:
        numbers.fault(say("adult.file.wrong_count", stated=count, count=shape[1]), at)
    side, count = shape or (side, count)
    numbers.check_side(NAME, side, SIDES, at)
    if count < fewest_sharks:
        numbers.fault(say("adult.file.too_few"), at)
    elif count > side**2:
        numbers.fault(say("adult.file.too_many", count=count, cells=side**2), at)
    if scent_seconds not in SCENT_SECONDS:
        numbers.fault(
            say("adult.file.lasting", scent_seconds=scent_seconds, most=SCENT_SECONDS[-1]), at
        )
    return side, count, scent_seconds


def heights(numbers: Numbers, side: int, count: int) -> tuple[int, int]:
    """Of the grid and the directions. A lost or doubled row is blamed, and not the one below."""
    if side in SIDES and 0 < count <= side**2 and count != WAYS:
        widths = [len(line) for line in numbers.ahead(side + 3 + WAYS * count)]
        for grid, facings in (side, 1), (side, 0), (side, 2), (side - 1, 1), (side + 1, 1):
            shape = [side] * grid + [count] * facings + [WAYS] * (WAYS * count)
            if widths[: len(shape)] == shape and WAYS not in widths[len(shape) :][:1]:
                last = numbers.line + grid - 1
                if grid != side:
                    numbers.fault(say("adult.file.rows", count=grid, expected=side), Spot(last))
                if facings != 1:
                    cause = say("adult.file.facing_rows", count=facings, expected=1)
                    numbers.fault(cause, Spot(last + facings))
                return grid, facings
    return side, 1


def shape_of(lines: Sequence[Line]) -> tuple[int, int] | tuple[()]:
    """N and M, if these lines start with a sound grid, its directions and some preferences."""
    side = len(lines[0]) if lines else 0
    if len(lines) < side + 2 or tuple(lines[side + 1]) not in WRITTEN:
        return ()
    grid, count = lines[:side], len(lines[side])
    sharks = [number for row in grid for number in row if number != WATER]
    is_square = side in SIDES and all(len(row) == side for row in grid)
    is_sound = len(sharks) == count and set(sharks) == set(range(1, count + 1))
    return (side, count) if is_square and is_sound else ()


def check_grid(numbers: Numbers, grid: list[Row], side: int, count: int) -> None:
    homes: dict[int, Cell] = {}
    for y, row in enumerate(grid):
        for x, number in enumerate(row):
            cell = y * side + x
            if not WATER <= number <= count:
                cause = say("adult.file.number", number=number, place=place(cell, side), most=count)
                numbers.fault(cause, spot(row, x))
            elif number != WATER and (home := homes.setdefault(number, cell)) != cell:
                first, second = place(home, side), place(cell, side)
                cause = say("adult.file.twice", number=number, first=first, second=second)
                numbers.fault(cause, spot(row, x), spot(grid[home // side], home % side))
    if len(homes) < count and not numbers.faults:
        missing = next(number for number in range(1, count + 1) if number not in homes)
        numbers.fault(say("adult.file.missing", number=missing, count=count), spot(grid[0]))


def name_order(index: int) -> Message:
    shark, facing = divmod(index, WAYS)
    return say("adult.file.order_row", number=shark + 1, way=say(f"adult.way.{facing}"))


def write(reef: Reef) -> list[list[int]]:
    side, grid = reef.side, list(reef.owners)
    return [
        [side, len(reef.sharks), reef.scent_seconds],
        *(grid[start : start + side] for start in range(0, side**2, side)),
        [shark.facing + 1 for shark in reef.sharks],
        *([way + 1 for way in order] for orders in reef.preferences for order in orders),
    ]


def parse_draft(lines: Rows) -> Reef:
    """All that a draft may lack is a rival."""
    return parse(Numbers(lines), fewest_sharks=1)


def is_draft(lines: Rows) -> bool:
    try:
        return write(parse_draft(lines)) == list(map(list, lines))
    except BoardError:
        return False


def pack(reef: Reef) -> Iterator[tuple[int, Choices]]:
    cells = range(reef.side**2)
    yield reef.side, SIDES
    yield reef.scent_seconds, SCENT_SECONDS
    yield len(reef.sharks) - 1, cells
    for shark, orders in zip(reef.sharks, reef.preferences, strict=True):
        yield shark.cell, cells
        yield shark.facing, DIRECTIONS
        yield from ((ORDERS.index(order), range(len(ORDERS))) for order in orders)


def unpack(take: Callable[[Choices], int]) -> Reef:
    side, scent_seconds = take(SIDES), take(SCENT_SECONDS)
    cells = range(side**2)
    grid, facings, preferences = [WATER] * side**2, [], []
    for number in range(1, take(cells) + 2):
        grid[take(cells)] = number
        facings.append(take(DIRECTIONS))
        preferences.append(tuple(ORDERS[take(range(len(ORDERS)))] for _ in DIRECTIONS))
    return parse(Numbers(write(adult.new_board(side, scent_seconds, grid, facings, preferences))))


FORMAT = Format(NAME, 2, parse, write, Packing(pack, unpack), is_draft)
