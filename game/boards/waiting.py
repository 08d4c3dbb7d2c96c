"""Rows wait here until what follows them shows where their board ends."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from game.boards import faults, fitting, layouts, typos
from game.boards.faults import Fault
from game.boards.format import headed_formats
from game.boards.layouts import LARGEST_SIDE, SHORTEST_BOARD, Found, Layout
from game.boards.ledger import count_numbers
from game.boards.level import MAX_BOARDS
from game.boards.pack_builder import PackBuilder
from game.boards.pieces import EMPTY_CELL, NO_NUMBER, SHORTEST_FLAT, Row, Words, end_to_end
from game.core.message import GameError, Message, say
from game.core.work import Work
from game.rules.board import Board

SHORTEST_LOST = 6  # a row this long, all by itself, is what is left of a board
FLAWED_ROWS_IN_A_BOARD = 3  # so many alike, one after another, are a board and not titles
WIDE_FLAWED_ROW = 16  # and so is a single one this wide


class WaitingRows:
    def __init__(self, builder: PackBuilder) -> None:
        self.builder, self.ledger = builder, builder.ledger
        self.rows: list[Row] = []
        self.forms = headed_formats()
        self.fresh = 0  # so many of the last rows are yet to be searched for a headed board
        self.passed = 0  # and so many just above those could still be its first line
        # What is above the first of them.
        self.numbers: list[Row] = []  # lone ones
        self.heading: Words | None = None
        self.previous: Layout | None = None  # a board, with nothing in between
        self.sized = False  # whether the last board had a size line

    def add(self, rows: Sequence[Row]) -> None:
        self.rows += rows
        self.fresh += len(rows)

    def taking(self, leave: int) -> Work[None]:
        """Boards with a head go first, so that their rows are never taken for a grid's."""
        while self.fresh:
            at = len(self.rows) - self.fresh
            if not fitting.is_first_sign(self.rows, at, self.forms):
                self.fresh, self.passed = self.fresh - 1, min(self.passed + 1, fitting.LEAD)
            elif leave and self.fresh < fitting.MOST_ROWS:
                break
            elif found := self.headed(self.rows, range(max(0, at - self.passed), at + 1)):
                start, fit = found
                self.rows, rows = self.rows[:start], self.rows[start:]
                yield from self.taking_grids(leave=0)
                self.take_headed(fit, rows)
                self.fresh = len(self.rows)
                yield
            else:
                self.fresh, self.passed = self.fresh - 1, 0
                yield
        yield from self.taking_grids(leave and leave + fitting.LEAD + self.fresh)

    def headed(self, rows: list[Row], starts: range) -> tuple[int, fitting.Fit] | None:
        """A line that is a grid too has always been read as that, and still is, with a warning."""
        if (found := fitting.surest(rows, starts)) and found[1].used == 1:
            row, other = rows[found[0]], found[1].form.name
            if grids := layouts.boards([row]):
                doubt = say(
                    "boards.read_as", line=row.line, one=grids[0].layout.form.name, other=other
                )
                if not found[1].faults and doubt not in self.builder.doubts:
                    self.builder.doubts.append(doubt)
                return None
        return found

    def take_headed(self, fit: fitting.Fit, rows: list[Row]) -> None:
        self.settle()
        if fit.faults:
            raise self.error(fit.faults[0])
        self.rows, self.heading = rows, rows[0].heading or self.heading
        self.add_board(fit.board(), fit.used)
        self.sized = False

    def taking_grids(self, leave: int) -> Work[None]:
        """Takes numbers, titles and boards off the front, or says what is wrong with them."""
        while len(self.rows) > leave:
            first = self.rows[0]
            self.heading = first.heading or self.heading
            if first.flaw:
                self.take_flawed()
            elif first.is_lone:
                self.take_number()
            elif not self.take_board():
                self.take_other()
            yield

    def settle(self) -> None:
        """The lone numbers above are no size line."""
        self.builder.add_numbers(self.numbers)
        self.numbers, self.previous = [], None

    def take_number(self) -> None:
        if len(self.numbers) > MAX_BOARDS:
            self.settle()
        self.numbers.append(self.rows.pop(0))
        self.previous = None

    def take_column(self) -> None:
        """A first board may come one number to a line, as a judge would accept it."""
        if len(self.numbers) < SHORTEST_BOARD or self.builder.levels:
            return
        column = [end_to_end(self.numbers)]
        if found := self.headed(column, range(1)):
            self.numbers = []
            self.take_headed(found[1], column + self.rows)
            return
        guess = typos.likeliest(column, None)
        if layouts.boards(column) or (guess.is_one_typo and len(self.numbers) > SHORTEST_LOST):
            self.rows[:0], self.numbers = column, []
            if not self.take_board():
                raise self.error(faults.first_fault(guess.layout))

    def take_flawed(self) -> None:
        """A row with something else in it has a typo if a board needs it. If not, it is words."""
        first = self.rows[0]
        if self.is_typo(first) and (fault := faults.flaw(first)):
            raise self.error(fault)
        from game.boards.labels import caption  # only a file with words needs it

        self.rows[:2] = [row._replace(spaced=True) for row in self.rows[1:2]]
        self.take_column()
        self.settle()
        self.builder.add_words()
        if title := caption(first.text.strip()):
            self.heading = Words(first.line, title)

    def is_typo(self, first: Row) -> bool:
        """Whether the rows make a board with this one, but for their flaws, and not without."""
        width = len(first.numbers)
        top = self.rows[:FLAWED_ROWS_IN_A_BOARD]
        alike = [row for row in top if row.flaw and len(row.numbers) == width > 2]
        if (
            first.flaw == EMPTY_CELL
            or width >= WIDE_FLAWED_ROW
            or len(alike) == FLAWED_ROWS_IN_A_BOARD
        ):
            return True
        has_mate = any(len(row.numbers) == width and not row.flaw for row in top)
        if not (has_mate or width >= SHORTEST_FLAT) or layouts.stand_alone(self.below()):
            return False
        layout, _, doubts = typos.likeliest(typos.paragraph(self.rows), None)
        fits = layout.is_whole and all(len(row.numbers) == layout.width for row in layout.grid)
        return fits and doubts <= sum(row.numbers.count(NO_NUMBER) for row in layout.grid)

    def take_board(self) -> bool:
        rows = self.rows
        found = layouts.readings(rows, self.size())
        if len(found) > 1:
            raise self.ambiguity(rows[0], *(it.layout.form.name for it in found))
        if not found or (found[0].layout.used == 1 and self.is_only_a_row()):
            return False
        if self.size() is None and layouts.may_start_with_size(found[0].layout, rows[0]):
            side = found[0].layout.side
            self.builder.doubts.append(say("boards.maybe_size", line=rows[0].line, side=side))
        self.accept(found[0], self.doubt(found[0].layout))
        return True

    def is_only_a_row(self) -> bool:
        """Whether a row that is a tiny board by itself is more likely part of a faulty one."""
        first, rest = self.rows[0], self.rows[1:]
        if not first.spaced and self.overhang():
            return True
        has_hole = faults.empty_cell(first, len(first.numbers) + 1)
        if not has_hole or layouts.stand_alone(rest):
            return False
        return bool(faults.table_fault(typos.paragraph(self.rows), self.size()))

    def doubt(self, layout: Layout) -> GameError | None:
        """What is wrong with a valid board, unless the number above it is a count of boards."""
        rows, size = self.rows, self.size()
        if layout.form.has_size_line and layout.side == size:
            return None
        is_size = self.looks_like_size()
        if larger := typos.near_miss(layout, rows, size, is_size):
            error = self.error(faults.first_fault(larger))
            if not layouts.fills(larger.grid):
                raise error
        elif layout.form.has_size_line and is_size:
            below = typos.paragraph(rows)
            fault = faults.table_fault(below, size)
            error = self.error(fault or faults.size_fault(self.numbers[-1], layout, below))
        elif layout.form.has_size_line and layout.used > 1 and layouts.has_indexes(layout.grid):
            raise self.error(Fault(rows[0].line, say("boards.maybe_indexes", side=layout.side)))
        else:
            return None
        if self.builder.levels or len(self.numbers) != 1:  # it cannot be a count
            raise error
        return error

    def accept(self, found: Found, unless_count: GameError | None) -> None:
        layout, sized = found.layout, False
        if self.numbers:
            if self.size() == layout.side and (layout.form.has_size_line or self.looks_like_size()):
                sized = True
                self.ledger.claim(self.numbers.pop().line)
            self.settle()
        self.add_board(found.board, layout.used, unless_count)
        self.previous, self.sized = layout, sized

    def add_board(self, board: Board, used: int, unless_count: GameError | None = None) -> None:
        title = ""
        # With more numbers than this, a title could be a board in some unknown form.
        if self.heading and count_numbers(title := self.heading.caption) < SHORTEST_BOARD:
            self.ledger.claim(self.heading.line)
        self.builder.add_board(board, title, unless_count)
        self.ledger.claim_rows(self.rows[:used])
        del self.rows[:used]
        self.heading = None

    def take_other(self) -> None:
        """Rows that are no board are a size, something else's numbers, or a faulty board."""
        first = self.rows[0]
        if self.is_size_pair(first):
            self.numbers.append(Row(first.line, first.numbers[:1], spaced=True))
            del self.rows[0]
        elif table := direction_table(self.rows):
            self.heading = None
            del self.rows[:table]
        elif (fault := fitting.likely_fault(self.rows)) and not layouts.stand_alone(self.rows[1:]):
            raise self.error(fault)
        elif self.is_stray(first):
            self.settle()
            self.heading = None
            self.ledger.skip(self.rows.pop(0).line)
        else:
            raise self.error(self.diagnose())

    def below(self) -> list[Row]:
        """The rows under the first, without their size line."""
        return [*dropwhile(lambda row: row.is_lone, self.rows[1:])]

    def size(self) -> int | None:
        """The number just above the rows."""
        number = self.numbers[-1].numbers[0] if self.numbers else NO_NUMBER
        return number if number >= 0 else None

    def looks_like_size(self) -> bool:
        """Whether that number goes with the rows, and not with the board before."""
        if (size := self.size()) is None or (self.rows[0].spaced and size > LARGEST_SIDE):
            return False
        if not self.builder.levels or len(self.numbers) > 1:
            return True
        set_off = self.sized or self.numbers[-1].spaced
        return set_off and not self.rows[0].spaced and not self.builder.labelled

    def is_size_pair(self, first: Row) -> bool:
        """A size line that gives the side twice, as rows and columns."""
        rest = self.rows[1:]
        sides = [len(row.numbers) // form.per_cell for row in rest[:1] for form in layouts.FORMS]
        is_pair = any(first.numbers == (side, side) for side in sides if side > 2)
        return is_pair and (self.size() != len(first.numbers) or layouts.stand_alone(rest))

    def is_stray(self, first: Row) -> bool:
        """A few numbers by themselves, such as a date, or `1 2 3 4 5 6 7 8` in a comment."""
        width = len(first.numbers)
        if ((self.previous or self.numbers) and not first.spaced) or self.overhang():
            return False
        for below in self.rows[1:2]:
            is_alike = len(below.numbers) == width and (below.is_plain or width > 2)
            if is_alike or (below.is_plain and not below.spaced):
                return False
        rest = self.below()
        if rest and self.has_one_typo(rows=3) and not layouts.stand_alone(rest):
            return False
        counts_up = first.numbers == tuple(range(first.numbers[0], first.numbers[0] + width))
        return width < SHORTEST_LOST or counts_up

    def overhang(self) -> Sequence[Row]:
        """Rows that are too few to be a board, and look like more of the board above."""
        above, first = self.previous, self.rows[0]
        if not above or above.used != above.side or len(first.numbers) != above.width:
            return ()
        rows = typos.paragraph([*takewhile(lambda row: row.is_plain, self.rows)])
        rows = rows[:1] if len(rows) > 1 and rows[1].spaced and not first.spaced else rows
        return rows if 2 * len(rows) <= above.side and not self.has_one_typo(rows=2) else ()

    def has_one_typo(self, rows: int) -> bool:
        """Whether that is all that keeps the rows from being a board, of at least so many."""
        guess = typos.likeliest(typos.paragraph(self.rows), None)
        return guess.is_one_typo and guess.layout.used >= rows

    def diagnose(self) -> Fault:
        if self.previous and (extra := self.overhang()):
            side = self.builder.levels.pop().board.side  # the fault is that board's
            fault = faults.table_fault([*self.previous.grid, *extra], None)
            cause = say("boards.rows", count=side + len(extra), expected=side)
            return fault or Fault(extra[0].line, cause)
        rows = typos.paragraph(self.rows)
        fault = faults.diagnose(rows, self.numbers, self.looks_like_size())
        if fault.cause.key in ("boards.rows", "boards.one_row"):  # is the missing one close by?
            known = {row.line for row in (*self.numbers, *self.rows)}
            known.add(self.heading.line if self.heading and self.heading.caption else 0)
            for line in range(rows[0].line - 1, fault.line + 2):
                if self.ledger.is_owed(line) and line not in known:
                    return Fault(line, say("boards.unread_row"))
        return fault

    def ambiguity(self, row: Row, one: Message, other: Message) -> GameError:
        return self.error(Fault(row.line, say("boards.ambiguous", one=one, other=other)))

    def error(self, fault: Fault) -> GameError:
        board = len(self.builder.levels) + 1
        return GameError(say("boards.at", board=board, line=fault.line, cause=fault.cause))


def direction_table(rows: Sequence[Row]) -> int:
    """How many of the rows are a program's table of steps, such as `{{-1, 0}, {0, 1}}`."""
    listed = takewhile(lambda row: row.listed and not row.flaw, rows)
    steps = list(takewhile(lambda row: {-1, 0, 1}.issuperset(row.numbers), listed))
    both_ways = {-1, 1}.issubset(number for row in steps for number in row.numbers)
    right_and_down = {(0, 1), (1, 0)}.issubset(row.numbers for row in steps)
    return len(steps) if both_ways or right_and_down else 0
