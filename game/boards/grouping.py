"""Gathers the pieces of a file into levels, and accounts for every number on the way."""

from itertools import takewhile

from game.boards import layouts
from game.boards.format import grid_formats
from game.boards.layouts import Fault, Found, Layout
from game.boards.pack_builder import MAX_BOARDS, PackBuilder
from game.boards.pieces import Answer, BadRow, Code, Field, Gap, Hidden, Piece, Row, Words
from game.core.message import GameError, say
from game.core.work import Work

LARGEST_SIDE = max(form.sides[-1] for form in grid_formats())
LOOKAHEAD = 2 * LARGEST_SIDE  # rows that suffice to judge a board
SHORTEST_BOARD = min(form.sides[0] ** 2 * form.per_cell for form in grid_formats())  # in numbers
SHORTEST_LOST = 6  # a row this long, all by itself, is what is left of a board
BAD_ROWS_IN_A_BOARD = 3  # so many bad rows alike, one after another, are a board and not captions
WIDE_BAD_ROW = 16  # and so is a single bad row this wide


class Grouper:
    """Rows wait here until what follows them shows where their board ends."""

    def __init__(self) -> None:
        self.builder = PackBuilder()
        self.rows: list[Row] = []
        self.numbers: list[Row] = []  # lone numbers above the rows
        self.bad_rows: list[BadRow] = []  # lines that touch the rows and are nearly rows
        self.previous: Layout | None = None  # the board just above, with nothing in between
        self.sized = False  # whether the last board had a size line
        self.spaced = False
        self.caption = ""
        self.hidden_line = 0  # where the commented rows just above begin
        self.hid_board = False  # whether they amount to a board

    def adding(self, piece: Piece) -> Work[None]:
        if isinstance(piece, Row | Field):
            self.hidden_line, self.hid_board = 0, False
        match piece:
            case Row(numbers=[_], listed=False):
                yield from self.flushing()
                self.add_number(piece)
            case Row():
                self.add_row(piece)
            case Gap():
                self.spaced = True
            case Hidden():
                yield from self.hiding(piece)
            case Answer() if self.hid_board:
                pass  # it belongs to the board that was commented out
            case Words(comment=True) if not (self.numbers and self.builder.labelled):
                self.spaced, self.caption = True, piece.caption or self.caption
            case _:
                yield from self.breaking(piece)

    def add_number(self, row: Row) -> None:
        if len(self.numbers) > MAX_BOARDS:
            self.settle()
        self.numbers.append(row._replace(spaced=self.spaced))
        self.spaced, self.bad_rows = False, []

    def add_row(self, row: Row) -> None:
        if self.spaced or self.caption:
            row = row._replace(spaced=self.spaced or row.spaced, caption=self.caption)
        self.rows.append(row)
        self.spaced, self.caption = False, ""
        if len(self.rows) > LOOKAHEAD:
            self.take()

    def hiding(self, hidden: Hidden) -> Work[None]:
        """One commented row is an old try at the row beside it. More are a board of their own."""
        self.spaced = self.builder.has_hidden = True
        if self.hid_board:
            return
        self.hid_board = bool(
            self.hidden_line or isinstance(hidden.piece, Code) or layouts.boards([hidden.piece])
        )
        self.hidden_line = self.hidden_line or hidden.line
        if self.hid_board:
            self.builder.warn_once(say("boards.commented", line=self.hidden_line))
            if layouts.fills(self.rows):  # no live board is under way
                yield from self.flushing()
                self.caption = ""
                self.builder.forget_heading()

    def breaking(self, piece: Piece) -> Work[None]:
        """Takes a piece that no board goes on across."""
        if isinstance(piece, BadRow):
            self.add_bad_row(piece)
        self.join_column()
        yield from self.flushing()
        self.settle()
        self.spaced = True
        if not isinstance(piece, BadRow):
            self.bad_rows = []
        match piece:
            case Words(caption=caption) | BadRow(caption=caption):
                self.caption = caption or self.caption
                self.builder.close()
            case Field(name, text):
                self.builder.add_field(name, text)
            case Answer():
                self.caption = ""
                self.builder.add_answer(piece)
            case Code(text):
                from game.boards.share import decode  # most files have no code to pay for it

                self.builder.add_level(decode(text))

    def add_bad_row(self, bad_row: BadRow) -> None:
        self.bad_rows = [*self.bad_rows[1 - BAD_ROWS_IN_A_BOARD :], bad_row]
        alike = [it for it in self.bad_rows if it.width == bad_row.width > 2]
        if len(alike) == BAD_ROWS_IN_A_BOARD or bad_row.width >= WIDE_BAD_ROW or not bad_row.word:
            raise self.error(blame(alike[0] if alike else bad_row))
        if bad_row.one_slip and bad_row.width >= SHORTEST_BOARD:
            self.builder.skip(bad_row.line)

    def join_column(self) -> None:
        """A first board may come one number to a line, as a judge would accept it."""
        if self.numbers and not self.rows and not self.builder.levels:
            column = Row(self.numbers[0].line, tuple(row.numbers[0] for row in self.numbers))
            if layouts.boards([column]):
                self.rows, self.numbers = [column], []

    def flushing(self) -> Work[None]:
        while self.rows:
            self.take()
            yield
        self.previous = None

    def settle(self) -> None:
        self.builder.add_numbers(self.numbers)
        self.numbers = []

    def take(self) -> None:
        """Takes the first board off the waiting rows, or says why there is none."""
        first = self.rows[0]
        size = self.numbers[-1].numbers[0] if self.numbers else None
        match layouts.readings(self.rows, size):
            case [found] if found.layout.used == 1 and not first.spaced and self.overhang():
                raise self.error(self.diagnose(size))
            case [found]:
                self.accept(found)
            case [one, other, *_]:
                names = {"one": one.layout.form.name, "other": other.layout.form.name}
                raise self.error(Fault(first.line, say("boards.ambiguous", **names)))
            case _ if self.is_size_pair():
                self.numbers.append(Row(first.line, first.numbers[:1], spaced=True))
                self.rows[:2] = [self.rows[1]._replace(caption=first.caption)]
            case _ if table := direction_table(self.rows):
                del self.rows[:table]
            case _ if self.is_stray():
                self.settle()
                self.builder.skip(self.rows.pop(0).line)
            case _:
                raise self.error(self.diagnose(size))

    def accept(self, found: Found) -> None:
        layout, first = found.layout, self.rows[0]
        sized, unless_count = False, None
        if self.numbers:
            above = self.numbers[-1]
            looks_like_size = self.looks_like_size()
            if above.numbers[0] == layout.side:
                sized = layout.form.has_size_line or looks_like_size
            elif layout.form.has_size_line and looks_like_size:
                unless_count = self.error(self.size_fault(layout))
                if self.builder.levels or len(self.numbers) > 1:
                    raise unless_count
        if sized:
            self.numbers.pop()
        self.settle()
        self.builder.add_board(found.board, first.caption, unless_count)
        del self.rows[: layout.used]
        self.previous, self.sized = layout, sized

    def looks_like_size(self) -> bool:
        """Whether the number above the rows goes with them, and not with the board before."""
        if self.rows[0].spaced and self.numbers[-1].numbers[0] > LARGEST_SIDE:
            return False
        if not self.builder.levels or len(self.numbers) > 1:
            return True
        set_off = self.sized or self.numbers[-1].spaced
        return set_off and not self.rows[0].spaced and not self.builder.labelled

    def is_size_pair(self) -> bool:
        """A size line that gives the side twice, as rows and columns."""
        first, *rest = self.rows
        sides = [len(row.numbers) // form.per_cell for row in rest[:1] for form in grid_formats()]
        return any(first.numbers == (side, side) for side in sides if side > 2)

    def is_stray(self) -> bool:
        """A few numbers by themselves, such as a date, or `1 2 3 4 5 6 7 8` in a comment."""
        first, *rest = self.rows
        width = len(first.numbers)
        touched = (rest and not rest[0].spaced) or (self.previous and not first.spaced)
        widths = [len(row.numbers) for row in rest[:1]]
        widths += (bad_row.width for bad_row in self.bad_rows if bad_row.width > 2)
        if touched or width in widths or self.overhang():
            return False
        counts_up = first.numbers == tuple(range(first.numbers[0], first.numbers[0] + width))
        return (width < SHORTEST_LOST or counts_up) and not (self.numbers and not first.spaced)

    def overhang(self) -> int:
        """How many rows are too few to be a board, and look like more of the board above."""
        above, (first, *rest) = self.previous, self.rows
        if not above or above.used != above.side:
            return 0
        alone = rest and rest[0].spaced and not first.spaced
        count = 1 if alone else len(layouts.paragraph(self.rows))
        same_width = len(first.numbers) == len(above.grid[0].numbers)
        return count if same_width and 2 * count <= above.side else 0

    def diagnose(self, size: int | None) -> Fault:
        rows = layouts.paragraph(self.rows)
        if extra := self.overhang():
            side = self.builder.levels.pop().board.side  # the fault is that board's
            return Fault(rows[0].line, say("boards.rows", count=side + extra, expected=side))
        layout = layouts.likeliest(rows, size)
        width = layout.side * layout.form.per_cell
        if len(layout.grid) < layout.side:
            for bad_row in self.bad_rows:
                if abs(bad_row.width - width) <= 1 and (bad_row.width > 2 or len(bad_row.word) < 3):
                    return blame(bad_row)
        if size not in (None, layout.side) and layout.form.has_size_line and self.looks_like_size():
            return self.size_fault(layout)
        if len(rows) == 1 < layout.used and size != layout.side:
            return Fault(rows[0].line, say("boards.one_row", count=len(rows[0].numbers)))
        return layouts.fault(layout)

    def size_fault(self, layout: Layout) -> Fault:
        """What is wrong with the rows, if the number above them is their side."""
        line, (side,), *_ = self.numbers[-1]
        if side not in layout.form.sides:
            return Fault(line, layout.form.side_limit(side))
        return layouts.fault(layouts.as_grid(layout.form, side, layouts.paragraph(self.rows)))

    def error(self, fault: Fault) -> GameError:
        board = len(self.builder.levels) + 1
        return GameError(say("boards.at", board=board, line=fault.line, cause=fault.cause))


def blame(bad_row: BadRow) -> Fault:
    cause = (
        say("boards.not_number", word=bad_row.word) if bad_row.word else say("boards.empty_cell")
    )
    return Fault(bad_row.line, cause)


def direction_table(rows: list[Row]) -> int:
    """How many of the rows are a program's table of steps, such as `{{-1, 0}, {0, 1}}`."""
    steps = list(takewhile(lambda row: row.listed and {-1, 0, 1}.issuperset(row.numbers), rows))
    both_ways = {-1, 1}.issubset(number for row in steps for number in row.numbers)
    right_and_down = {(0, 1), (1, 0)}.issubset(row.numbers for row in steps)
    return len(steps) if both_ways or right_and_down else 0
