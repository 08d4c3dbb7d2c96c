"""Gathers the pieces of a file into levels, and accounts for every number on the way."""

from game.boards import layouts
from game.boards.format import formats
from game.boards.layouts import Fault, Found, Layout
from game.boards.pieces import Answer, Code, Field, Gap, Hidden, Piece, Row, Smudge, Words
from game.boards.shelf import MAX_BOARDS, Shelf
from game.core.message import GameError, say
from game.core.work import Work

LOOKAHEAD = 2 * max(form.sides[-1] for form in formats())  # rows that suffice to judge a board
SHORTEST_LOST = 6  # a row this long, all by itself, is what is left of a board
SMUDGED_BOARD = 3  # so many smudges alike, one after another, are a board and not captions
SMUDGED_LINE = 16  # and so is a single smudge this wide


class Grouper:
    """Rows wait here until what follows them shows where their board ends."""

    def __init__(self) -> None:
        self.shelf = Shelf()
        self.rows: list[Row] = []
        self.numbers: list[Row] = []  # lone numbers above the rows
        self.smudges: list[Smudge] = []  # lines that touch the rows and are nearly rows
        self.previous: Layout | None = None  # the board just above, with nothing in between
        self.sized = False  # whether the last board had a size line
        self.spaced = False
        self.caption = ""
        self.hidden_rows = 0  # in a row

    def adding(self, piece: Piece) -> Work[None]:
        match piece:
            case Row(numbers=[_]):
                yield from self.flushing()
                self.add_number(piece)
            case Row():
                self.add_row(piece)
            case Gap():
                self.spaced = True
            case Hidden():
                yield from self.hiding(piece)
            case Words(comment=True) if not (self.numbers and self.shelf.labelled):
                self.spaced, self.caption = True, piece.caption or self.caption
            case _:
                yield from self.breaking(piece)

    def add_number(self, row: Row) -> None:
        if len(self.numbers) > MAX_BOARDS:
            self.settle()
        self.numbers.append(row._replace(spaced=self.spaced))
        self.spaced, self.hidden_rows, self.smudges = False, 0, []

    def add_row(self, row: Row) -> None:
        if self.spaced or self.caption:
            row = row._replace(spaced=self.spaced or row.spaced, caption=self.caption)
        self.rows.append(row)
        self.spaced, self.caption, self.hidden_rows = False, "", 0
        if len(self.rows) > LOOKAHEAD:
            self.take()

    def hiding(self, row: Hidden) -> Work[None]:
        """One commented row is an old try at the row beside it. More are a board of their own."""
        self.spaced = self.shelf.has_hidden = True
        self.hidden_rows += 1
        if self.hidden_rows == 2:
            if layouts.fills(self.rows):
                yield from self.flushing()
            if not self.rows:
                self.caption = ""
                self.shelf.forget_heading()
            self.shelf.warn_once(say("boards.commented", line=row.line - 1))

    def breaking(self, piece: Piece) -> Work[None]:
        """Takes a piece that no board goes on across."""
        if isinstance(piece, Smudge):
            self.add_smudge(piece)
        yield from self.flushing()
        self.settle()
        self.spaced, self.hidden_rows = True, 0
        if not isinstance(piece, Smudge):
            self.smudges = []
        match piece:
            case Words(caption=caption) | Smudge(caption=caption):
                self.caption = caption or self.caption * isinstance(piece, Words)
                self.shelf.close()
            case Field(name, text):
                self.shelf.add_field(name, text)
            case Answer():
                self.caption = ""
                self.shelf.add_answer(piece)
            case Code(text):
                from game.boards.share import decode  # most files have no code to pay for it

                self.shelf.add_level(decode(text))

    def add_smudge(self, smudge: Smudge) -> None:
        self.smudges = [*self.smudges[1 - SMUDGED_BOARD :], smudge]
        alike = [it for it in self.smudges if it.width == smudge.width > 2]
        if len(alike) == SMUDGED_BOARD or smudge.width >= SMUDGED_LINE or not smudge.word:
            raise self.error(blame(alike[0] if alike else smudge))

    def flushing(self) -> Work[None]:
        while self.rows:
            self.take()
            yield
        self.previous = None

    def settle(self) -> None:
        self.shelf.add_numbers(self.numbers)
        self.numbers = []

    def take(self) -> None:
        """Takes the first board off the waiting rows, or says why there is none."""
        first = self.rows[0]
        size = self.numbers[-1].numbers[0] if self.numbers else None
        match layouts.readings(self.rows, size):
            case [found]:
                self.accept(found)
            case [one, other, *_]:
                names = {"one": one.layout.form.name, "other": other.layout.form.name}
                raise self.error(Fault(first.line, say("boards.ambiguous", **names)))
            case _ if self.is_size_pair():
                self.numbers.append(first._replace(numbers=first.numbers[:1]))
                self.rows[:2] = [self.rows[1]._replace(caption=first.caption)]
            case _ if table := direction_table(self.rows):
                del self.rows[:table]
            case _ if self.is_stray():
                self.settle()
                self.shelf.skip(self.rows.pop(0).line)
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
                if self.shelf.levels or len(self.numbers) > 1:
                    raise unless_count
        if sized:
            self.numbers.pop()
        self.settle()
        self.shelf.add_board(found.board, first.caption, unless_count)
        del self.rows[: layout.used]
        self.previous, self.sized = layout, sized

    def looks_like_size(self) -> bool:
        """Whether the number above the rows goes with them, and not with the board before."""
        if not self.shelf.levels or len(self.numbers) > 1:
            return True
        set_off = self.sized or self.numbers[-1].spaced
        return set_off and not self.rows[0].spaced and not self.shelf.labelled

    def is_size_pair(self) -> bool:
        """A size line that gives the side twice, as rows and columns."""
        first, *rest = self.rows
        return bool(rest) and first.numbers == (len(rest[0].numbers),) * 2 != (2, 2)

    def is_stray(self) -> bool:
        """A few numbers by themselves, such as a date or a page's buttons."""
        first, *rest = self.rows
        width = len(first.numbers)
        neighbours = rest[:1] + list(self.previous.grid[-1:] if self.previous else [])
        touched = (rest and not rest[0].spaced) or (self.previous and not first.spaced)
        if touched or any(len(row.numbers) == width for row in neighbours):
            return False
        return width < SHORTEST_LOST and not (self.numbers and not first.spaced)

    def diagnose(self, size: int | None) -> Fault:
        rows = layouts.paragraph(self.rows)
        if (last := self.previous) and layouts.overhangs(rows, last):
            self.shelf.levels.pop()  # the fault is that board's
            cause = say("boards.rows", count=last.side + len(rows), expected=last.side)
            return Fault(rows[0].line, cause)
        layout = layouts.likeliest(rows, size)
        width = layout.side * layout.form.per_cell
        if len(layout.grid) < layout.side:
            for smudge in self.smudges:
                if abs(smudge.width - width) <= 1 and (smudge.width > 2 or len(smudge.word) < 3):
                    return blame(smudge)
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
        board = len(self.shelf.levels) + 1
        return GameError(say("boards.at", board=board, line=fault.line, cause=fault.cause))


def blame(smudge: Smudge) -> Fault:
    cause = say("boards.not_number", word=smudge.word) if smudge.word else say("boards.empty_cell")
    return Fault(smudge.line, cause)


def direction_table(rows: list[Row]) -> int:
    """How many of the rows are a program's table of steps, such as `{{-1, 0}, {0, 1}}`."""
    steps = []
    for row in rows:
        if not row.listed or not {-1, 0, 1}.issuperset(row.numbers):
            break
        steps.append(row)
    is_table = any(-1 in row.numbers or len(row.numbers) == 2 for row in steps)
    return len(steps) if is_table else 0
