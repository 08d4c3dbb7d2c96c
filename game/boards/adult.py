"""A reef as numbers: `N M k`, the grid, the sharks' directions, then four rows for each shark."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations

from game.boards.headed import Head, HeadedFormat, Part
from game.boards.interface import CellError, Choices, Rows
from game.core.message import Message, say
from game.problems.problem import place
from game.rules import adult
from game.rules.adult import DIRECTIONS, LASTINGS, NEVER, SIDES, WATER, Reef
from game.rules.board import Cell

WAYS = len(DIRECTIONS)
ORDERS = list(permutations(DIRECTIONS))  # a share code gives each by its place here
WRITTEN = {tuple(way + 1 for way in order): order for order in ORDERS}
NAME = say("boards.adult")


def head_faults(rows: Rows) -> Iterator[CellError]:
    for side, count, lasting in filter(None, rows):
        if side not in SIDES:
            yield CellError(say("boards.side", name=NAME, side=side, least=2, most=SIDES[-1]))
        elif count < 2:
            yield CellError(say("adult.file.too_few"), 0, 1)
        elif count > side**2:
            yield CellError(say("adult.file.too_many", count=count, cells=side**2), 0, 1)
        elif lasting not in LASTINGS:
            yield CellError(say("adult.file.lasting", lasting=lasting, most=LASTINGS[-1]), 0, 2)


def grid_faults(side: int, count: int, rows: Rows) -> Iterator[CellError]:
    homes: dict[int, Cell] = {}
    is_sound = len(rows) == side and all(rows)
    sharks = ((y, x, it) for y, row in enumerate(rows) for x, it in enumerate(row) if it != WATER)
    for row, column, number in sharks:
        cell = row * side + column
        if not 1 <= number <= count:
            cause = say("adult.file.number", number=number, place=place(cell, side), most=count)
            yield CellError(cause, row, column)
        elif (home := homes.setdefault(number, cell)) != cell:
            first, second = place(home, side), place(cell, side)
            cause = say("adult.file.twice", number=number, first=first, second=second)
            yield CellError(cause, row, column, twin=divmod(home, side))
        else:
            continue
        is_sound = False  # so this may be the shark that is missing
    if is_sound and len(homes) < count:
        missing = next(number for number in range(1, count + 1) if number not in homes)
        yield CellError(say("adult.file.missing", number=missing, count=count))


def facing_faults(rows: Rows) -> Iterator[CellError]:
    for row, facings in enumerate(rows):
        for index, way in enumerate(facings):
            if way - 1 not in DIRECTIONS:
                yield CellError(say("adult.file.facing", number=index + 1, way=way), row, index)


def order_faults(rows: Rows) -> Iterator[CellError]:
    for index, order in enumerate(rows):
        if order and tuple(order) not in WRITTEN:
            written = " ".join(map(str, order))
            yield CellError(say("adult.file.order", name=name_order(index), order=written), index)


def name_order(index: int) -> Message:
    shark, facing = divmod(index, WAYS)
    return say("adult.file.order_row", number=shark + 1, way=say(f"adult.way.{facing}"))


def name_row(index: int) -> Message:
    return say("adult.file.grid_row", row=index + 1)


class ReefFormat(HeadedFormat[Reef]):
    name, tag, head_width, least_answer = NAME, 2, 3, NEVER

    def parts(self, head: Head) -> Sequence[Part]:
        side, count, _ = head
        if side < SIDES[0] or count < 1:
            return ()
        first, facings = say("adult.file.head"), say("adult.file.facings")
        return (
            Part(1, len(head), "adult.file.no_head", lambda _: first, head_faults),
            Part(side, side, "adult.file.rows", name_row, partial(grid_faults, side, count)),
            Part(1, count, "adult.file.facing_rows", lambda _: facings, facing_faults),
            Part(WAYS * count, WAYS, "adult.file.order_rows", name_order, order_faults),
        )

    def is_sign(self, numbers: tuple[int, ...]) -> bool:
        """A row of preferences, or a line that ends in two."""
        return numbers[-WAYS:] in WRITTEN and (
            len(numbers) == WAYS or numbers[-2 * WAYS : -WAYS] in WRITTEN
        )

    def head_for(self, body: Rows) -> Head:
        side = len(body[0])
        return (side, len(body[side]), LASTINGS[0]) if side < len(body) else ()

    def wrong_head(self, head: Head, due: Head) -> Message | None:
        if head[0] != due[0]:
            return say("boards.wrong_size", size=head[0], side=due[0])
        if head[1] != due[1]:
            return say("adult.file.wrong_count", stated=head[1], count=due[1])
        return None

    def lines(self, board: Reef) -> list[list[int]]:
        side, grid = board.side, list(board.owners)
        return [
            [side, len(board.sharks), board.lasting],
            *(grid[start : start + side] for start in range(0, side**2, side)),
            [shark.facing + 1 for shark in board.sharks],
            *([way + 1 for way in order] for orders in board.preferences for order in orders),
        ]

    def stock(self, lines: Rows) -> Reef:
        side, _, lasting = lines[0]
        grid = [number for row in lines[1 : side + 1] for number in row]
        facings = [way - 1 for way in lines[side + 1]]
        orders = tuple(WRITTEN[tuple(row)] for row in lines[side + 2 :])
        preferences = [orders[start : start + WAYS] for start in range(0, len(orders), WAYS)]
        return adult.stock(side, lasting, grid, facings, preferences)

    def is_draft(self, lines: Rows) -> bool:
        """All that a draft may lack is a rival."""
        is_alone = (it.message.key == "adult.file.too_few" for it in self.faults(lines))
        return all(is_alone) and lines[0][2] in LASTINGS

    def pack(self, board: Reef) -> Iterator[tuple[int, Choices]]:
        cells = range(board.side**2)
        yield board.side, SIDES
        yield board.lasting, LASTINGS
        yield len(board.sharks) - 1, cells
        for shark, orders in zip(board.sharks, board.preferences, strict=True):
            yield shark.cell, cells
            yield shark.facing, DIRECTIONS
            yield from ((ORDERS.index(order), range(len(ORDERS))) for order in orders)

    def unpack(self, take: Callable[[Choices], int]) -> Reef:
        side, lasting = take(SIDES), take(LASTINGS)
        cells = range(side**2)
        grid, facings, preferences = [WATER] * side**2, [], []
        for number in range(1, take(cells) + 2):
            grid[take(cells)] = number
            facings.append(take(DIRECTIONS))
            preferences.append(tuple(ORDERS[take(range(len(ORDERS)))] for _ in DIRECTIONS))
        return self.parse(self.lines(adult.stock(side, lasting, grid, facings, preferences)))


FORMAT = ReefFormat()
