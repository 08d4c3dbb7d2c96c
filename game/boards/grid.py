"""The format of a puzzle whose whole board is one square of cells."""

from collections.abc import Callable, Iterator, Sequence

from game.boards.interface import CellError, Choices, Format, Rows
from game.core.message import Message, say
from game.rules.board import State

SIDES = range(256)  # that a share code has room for
NO_YES = (False, True)


class GridFormat(Format[State]):
    def __init__(
        self,
        name: Message,
        tag: int,
        sides: range,
        per_cell: int,  # how many numbers describe one cell; all are 0 in an empty one
        has_size_line: bool,  # whether the judge's format starts with the side
        choices: Callable[[int], Sequence[Choices]],  # side -> what each of those numbers may be
        rows: Callable[[State], list[list[int]]],  # a starting board -> its numbers
        stock: Callable[[Rows], State],  # rows of the right shape -> a board, or CellError
        faults: Callable[[Rows], Iterator[CellError]],  # the same rows -> each cell that is wrong
    ) -> None:
        self.name, self.tag, self.sides, self.per_cell = name, tag, sides, per_cell
        self.has_size_line, self.choices, self.rows = has_size_line, choices, rows
        self.stock, self.faults = stock, faults
        self.largest = max(map(max, choices(sides[-1])))  # of all the numbers on any board

    def lines(self, board: State) -> list[list[int]]:
        return [*self.size_line(board.side), *self.rows(board)]

    def parse(self, lines: Rows) -> State:
        return self.build(self.rows_in(lines))

    def is_draft(self, lines: Rows) -> bool:
        try:
            rows = self.rows_in(lines)
            self.check_shape(rows)
        except CellError:
            return False
        choices = self.choices(len(rows))
        return all(
            number in among
            for cell in filter(any, self.cells(rows))
            for number, among in zip(cell, choices, strict=True)
        )

    def pack(self, board: State) -> Iterator[tuple[int, Choices]]:
        yield board.side, SIDES
        choices = self.choices(board.side)
        for cell in self.cells(self.rows(board)):
            yield any(cell), NO_YES
            if any(cell):
                yield from zip(cell, choices, strict=True)

    def unpack(self, take: Callable[[Choices], int]) -> State:
        side = take(SIDES)
        self.check_side(side)
        choices, empty = self.choices(side), [0] * self.per_cell

        def row() -> list[int]:
            cells = (map(take, choices) if take(NO_YES) else empty for _ in range(side))
            return [number for cell in cells for number in cell]

        return self.build([row() for _ in range(side)])

    def build(self, rows: Rows) -> State:
        """The board that these rows describe, or a CellError that says what is wrong."""
        self.check_shape(rows)
        return self.stock(rows)

    def size_line(self, side: int) -> list[list[int]]:
        return [[side]] if self.has_size_line else []

    def rows_in(self, lines: Rows) -> Rows:
        """The lines without their size line, which must be true."""
        if not self.has_size_line:
            return lines
        if not lines or list(lines[0]) != [len(lines) - 1]:
            raise CellError(say("boards.size_line"))
        return lines[1:]

    def cells(self, rows: Rows) -> list[tuple[int, ...]]:
        """The numbers of each cell, in reading order."""
        step = self.per_cell
        return [tuple(row[at : at + step]) for row in rows for at in range(0, len(row), step)]

    def check_shape(self, rows: Rows) -> None:
        self.check_side(len(rows))
        self.check_widths(rows, len(rows))

    def check_side(self, side: int) -> None:
        if side not in self.sides:
            raise CellError(self.side_limit(side))

    def side_limit(self, side: int) -> Message:
        least, most = self.sides[0], self.sides[-1]
        return say("boards.side", name=self.name, side=side, least=least, most=most)

    def check_widths(self, rows: Rows, side: int) -> None:
        expected = side * self.per_cell
        for index, row in enumerate(rows):
            if len(row) != expected:
                cause = say("boards.row_length", row=index + 1, count=len(row), expected=expected)
                raise CellError(cause, index)
