"""What a puzzle must say about itself to be read, written and shared."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.core.kinds import KINDS, part
from game.core.message import GameError, Message, say
from game.rules.board import Board, Cell

Rows = Sequence[Sequence[int]]


class CellError(GameError):
    """A fault in the numbers of a board. `row` lets the reader name the line."""

    def __init__(self, message: Message, row: int = 0) -> None:
        super().__init__(message)
        self.row = row


class Format(NamedTuple):
    name: Message  # "a teen shark sea"
    tag: int  # stands for the puzzle in share codes, for ever
    sides: range
    per_cell: int  # how many numbers describe one cell; all are 0 in an empty one
    has_size_line: bool  # whether the judge's format starts with the side
    choices: Callable[[int], Sequence[Sequence[int]]]  # side -> what each of those numbers may be
    rows: Callable[[Any], list[list[int]]]  # a starting board -> its numbers
    stock: Callable[[Rows], Board]  # rows of the right shape -> a board, or CellError

    def build(self, rows: Rows) -> Board:
        """The board that these numbers describe, or a CellError that says what is wrong."""
        self.check_side(len(rows))
        self.check_widths(rows, len(rows))
        return self.stock(rows)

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


def place(cell: Cell, side: int) -> Message:
    """Where a cell is, counted from 1 as in a text editor."""
    row, column = divmod(cell, side)
    return say("boards.place", row=row + 1, column=column + 1)


def format_of(kind: str) -> Format:
    found: Format = part("boards", kind).FORMAT
    return found


@cache
def formats() -> tuple[Format, ...]:
    return tuple(map(format_of, KINDS))
