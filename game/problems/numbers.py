"""A board as numbers: the `Format` that each problem fills, and the cursor that it parses from."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, cast

from game.core.message import GameError, Message, say
from game.rules.board import State

Rows = Sequence[Sequence[int]]
Line = Sequence[int | str]  # a string is what stood in the place of a number
Choices = Sequence[int]  # all that one number of a share code could be

MOST_ROWS = 2000  # taken at once; more than any board has


class Row(tuple[int, ...]):
    """Numbers that the cursor has handed out. It is empty if they could not be read."""

    line = 0
    start = 0  # how many numbers come before it on its line


class Spot(NamedTuple):
    """Where a number is among the cursor's lines."""

    line: int
    column: int = 0


class BoardError(GameError):
    def __init__(self, message: Message, spot: Spot | None = None, twin: Spot | None = None):
        super().__init__(message)
        self.spot = spot or Spot(0)
        self.twin = twin  # where a duplicate first appeared: either may be the typo


def spot(row: Row, column: int = 0) -> Spot:
    return Spot(row.line, row.start + column)


def grid_row(index: int) -> Message:
    return say("boards.row", row=index + 1)


class Numbers:
    """A cursor over lines of numbers.

    A `parse` takes all its rows, reports each `fault` in them, calls `check`, and builds its board.
    The reader tells which problem a faulty board belongs to by how few faults each one finds.
    """

    def __init__(
        self, lines: Sequence[Line], start: int = 0, *, packed: bool = False, patience: int = 0
    ) -> None:
        self._lines, self._patience = lines, patience  # how many faults to note before raising
        self.packed = packed  # rows may share a line, though none may span two
        self.line, self._column = start, 0
        self.faults: list[BoardError] = []
        self.taken = self.misshapen = self.missing = 0  # rows: read, of a wrong width, absent
        self.last_rows_asked = "boards.rows", 0  # the `miscount_key` and `height` last asked for

    def ahead(self, count: int) -> Sequence[Line]:
        """The next lines, without taking them."""
        return self._lines[self.line : self.line + count]

    def head(self, width: int, otherwise: Sequence[int] = ()) -> Sequence[int]:
        """The first row, on which the shape of the rest depends. A fault in it ends the parse,
        unless there are numbers to go on with `otherwise`.
        """
        (row,) = self.rows(1, width, name=lambda _: say("boards.head"))
        if not (row or otherwise):
            self.check()
        return row or otherwise

    def rows(
        self,
        height: int,
        width: int,
        name: Callable[[int], Message] = grid_row,
        miscount_key: str = "boards.rows",  # says that there are `count` rows, and not `expected`
    ) -> list[Row]:
        rows: list[Row] = []
        while len(rows) < min(height, MOST_ROWS) and self.line < len(self._lines):
            rows.append(self._row(width, name, len(rows)))
        self.last_rows_asked = miscount_key, height
        if len(rows) < height:
            self.missing += height - len(rows)
            self.fault(say(miscount_key, count=len(rows), expected=height), Spot(self.line - 1))
        return rows

    def _row(self, width: int, name: Callable[[int], Message], index: int) -> Row:
        line, at = self._lines[self.line], Spot(self.line, self._column)
        cells = line[at.column : at.column + max(width, 1)] if self.packed else line
        self.taken += 1
        self._column += len(cells)
        if self._column == len(line):
            self.line, self._column = self.line + 1, 0
        row = Row(cast("Sequence[int]", cells))
        if len(cells) != width or str in map(type, cells):
            self.misshapen += len(cells) != width
            self._refuse(cells, at, name(index), width)
            row = Row()
            if not self.packed and [len(it) for it in self.ahead(1)] == [width - len(cells)]:
                self.line += 1  # a row that is broken in two is only one typo
        row.line, row.start = at
        return row

    def _refuse(self, cells: Line, at: Spot, name: Message, width: int) -> None:
        for column, word in enumerate(cells, at.column):
            if word == "":
                return self.fault(say("boards.empty_cell", column=column + 1), at)
            if isinstance(word, str):
                return self.fault(say("boards.not_number", word=word), Spot(at.line, column))
        if at.column:
            return self.miscounted(at.line)
        return self.fault(say("boards.row_length", name=name, count=len(cells), expected=width), at)

    def miscounted(self, line: int) -> None:
        self.fault(say("boards.one_row", count=len(self._lines[line])), Spot(line))

    def fault(self, message: Message, at: Spot, twin: Spot | None = None) -> None:
        self.faults.append(BoardError(message, at, twin))
        if len(self.faults) > self._patience:
            raise self.faults[0]

    def check_side(self, name: Message, side: int, sides: range, at: Spot) -> None:
        if side not in sides:
            self.missing += 1  # so that a problem which allows this side fits better
            self.fault(say("boards.side", name=name, side=side, least=sides[0], most=sides[-1]), at)

    def check_range(self, row: Row, column: int, name: Message, allowed: range) -> None:
        if row and row[column] not in allowed:
            least, most = allowed[0], allowed[-1]
            cause = say("boards.range", name=name, number=row[column], least=least, most=most)
            self.fault(cause, spot(row, column))

    def sizes(self, *fields: tuple[Message, range]) -> Row:
        """A first line of sizes, each with its name and its range. The first is the side."""
        (row,) = self.rows(1, len(fields), name=lambda _: say("boards.head"))
        for column, (name, allowed) in enumerate(fields):
            self.check_range(row, column, name, allowed)
        if self.faults and (self.packed or not row or 0 in row or row[0] not in fields[0][1]):
            self.misshapen = self.taken  # it is hardly this problem, so let another fit better
            self.check()
        return row

    def grid(self, side: int, name: Message, allowed: range) -> tuple[int, ...]:
        rows = self.rows(side, side)
        for row in rows:
            for column in range(len(row)):
                self.check_range(row, column, name, allowed)
        return tuple(number for row in rows for number in row)

    def check(self) -> None:
        """Raises the first fault, if there has been one."""
        if self.faults:
            raise self.faults[0]

    def parse(self, form: "Format[State]") -> State:
        """A board, which has to end where a line does."""
        board = form.parse(self)
        if self._column:
            self.miscounted(self.line)
        self.check()
        return board


class Packing(NamedTuple, Generic[State]):
    """A board in a share code: numbers, each with the choices that it is one of."""

    pack: Callable[[State], Iterator[tuple[int, Choices]]]
    unpack: Callable[[Callable[[Choices], int]], State]  # it is given a way to take the next number


class Format(NamedTuple, Generic[State]):
    name: Message  # "a teen shark sea"
    tag: int  # stands for the problem in share codes, for ever
    parse: Callable[[Numbers], State]
    write: Callable[[State], list[list[int]]]  # a starting board, as the judge gives it
    packing: Packing[State] | None = None  # for shorter codes than those made from `write`
    is_draft: Callable[[Rows], bool] = lambda _: False  # whether its editor can show these lines
    is_loose: bool = False  # many numbers would pass for it, such as a part of another's board

    def exactly(self, lines: Rows) -> State:
        """The board for which `write` gives just these lines, or a BoardError."""
        board = Numbers(lines).parse(self) if lines and all(lines) else None
        if board is None or self.write(board) != list(map(list, lines)):
            raise BoardError(say("boards.not_exact"))
        return board
