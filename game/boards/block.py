"""Finds the boards in rows that have no words between them, by letting each problem try."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.boards.tokens import Row
from game.core.message import say
from game.core.work import Work
from game.problems.numbers import MOST_ROWS, BoardError, Format, Line, Numbers, Spot
from game.rules.board import Board

PATIENCE = 200  # faults that a parse may find before it is stopped
NEARBY = 3  # rows compared above and below a one-line board
FEWEST_INDEXES = 3  # column numbers that make a header row
SMALLEST = 4  # numbers in a board


class Attempt(NamedTuple):
    """What one problem made of the rows from `start` on."""

    form: Format[Board]
    start: int
    numbers: Numbers
    board: Board | None

    @property
    def end(self) -> int:
        return self.numbers.line

    @property
    def faulty_lines(self) -> int:
        return len({fault.spot.line for fault in self.numbers.faults})

    @property
    def fit(self) -> int:
        """The rows that it explains, less those that it does not."""
        numbers = self.numbers
        faults = len(numbers.faults) if numbers.packed else self.faulty_lines
        return numbers.taken - faults - numbers.misshapen - min(numbers.missing, 2)

    @property
    def has_shape(self) -> bool:
        """Whether any row had the width that it expected."""
        return self.numbers.taken > self.numbers.misshapen

    @property
    def is_allowed(self) -> bool:
        """A loose format's rows may share lines only if they are all on one, below any head."""
        return not (self.form.is_loose and self.numbers.packed) or self.end - self.start <= 2

    @property
    def lacks_head(self) -> bool:
        """Whether the board came without a size that the judge would give."""
        return self.board is not None and len(self.form.write(self.board)) > self.numbers.taken


class Block:
    """Rows are counted from 0. A fault is a BoardError, whose spot is among those rows."""

    def __init__(self, rows: list[Row], gaps: set[int], forms: Sequence[Format[Board]]) -> None:
        self.rows, self._forms = rows, forms
        self.gaps = gaps | {0, len(rows)}  # the rows that have a blank line or the like above
        self._lines = [row.cells for row in rows]
        self._found: dict[int, list[Attempt]] = {}

    def board_at(self, start: int) -> Attempt | None:
        """The one board that starts at this row, if any does."""
        # Rows above this one will not be asked about again.
        self._found = {at: it for at, it in self._found.items() if at >= start}
        self._refuse_row_and_column_numbers(start)
        found = self.boards(start)
        whole = [it for it in found if self._ends_well(it.end)]
        if whole and whole[0].form.is_loose and not self._stands_apart(whole[0]):
            self.refuse_near_miss(start, whole[0], strict_only=True)
        if len(whole) > 1 and self._stands_apart(whole[-1]) and whole[-1].end < whole[-2].end:
            return whole[-1]
        if len(whole) > 1:
            cause = say("boards.ambiguous", one=whole[0].form.name, other=whole[1].form.name)
            raise BoardError(cause, Spot(start))
        if whole or not found:
            return whole[0] if whole else None
        # Rows are left over, so this may be only a part of what was meant.
        board = found[0]
        if self.is_lone(start) and any(it.end > board.end for it in self.boards(start + 1)):
            return None
        if board.end == start + 1 or not self._stands_apart(board):
            self.refuse_near_miss(start, board)
        self._refuse_extra_rows(board)
        return board

    def is_lone(self, at: int) -> bool:
        return at < len(self.rows) and self.rows[at].lone is not None

    def boards(self, start: int) -> list[Attempt]:
        """Every good reading, the longest first."""
        if start == len(self.rows) or (self.is_lone(start) and self.is_lone(start + 1)):
            return []
        if start not in self._found:
            found = self._good(start, packed=False)
            if not any(it.end == len(self.rows) or self._stands_apart(it) for it in found):
                known = [it.board for it in found]
                packed = [it for it in self._good(start, packed=True) if it.board not in known]
                found += [it for it in packed if not self._is_row_of_a_grid(it)]
            if self.rows[start].is_listed:  # four numbers in brackets may be just two cells
                found = [it for it in found if it.numbers.taken > 2 or self._is_whole_list(it)]
            self._found[start] = sorted(found, key=lambda it: -it.end)
        return self._found[start]

    def _good(self, start: int, *, packed: bool) -> list[Attempt]:
        attempts = (attempt(form, self._lines, start, packed) for form in self._forms)
        return [it for it in attempts if it.board is not None and it.is_allowed]

    def _is_row_of_a_grid(self, board: Attempt) -> bool:
        """`0 1 3 9` is a board by itself, but not among other such rows that are none."""
        at = board.start
        if board.end > at + 1:
            return False
        above = takewhile(self._continues_grid, range(at, at - NEARBY, -1))
        below = takewhile(self._continues_grid, range(at + 1, at + 1 + NEARBY))
        others = [*(it - 1 for it in above), *below]
        no_boards = sum(not self._good(it, packed=True) for it in others)
        if len(self._lines[at]) > SMALLEST:
            return no_boards > 1  # one may be a board with a typo
        return no_boards > 0 or not (others or self._breaks_at(board.end))

    def _is_whole_list(self, board: Attempt) -> bool:
        return not board.numbers.packed and board.start in self.gaps and self._stands_apart(board)

    def _continues_grid(self, at: int) -> bool:
        """Whether a row lies right below another of its width."""
        return at not in self.gaps and len(self._lines[at]) == len(self._lines[at - 1])

    def _ends_well(self, end: int) -> bool:
        """Whether a board that ended here would leave no rows unexplained."""
        return end == len(self.rows) or self.is_lone(end) or bool(self.boards(end))

    def _stands_apart(self, board: Attempt) -> bool:
        """Whether it has a gap below it and none inside."""
        return board.end in self.gaps and self.gaps.isdisjoint(range(board.start + 1, board.end))

    def _refuse_row_and_column_numbers(self, start: int) -> None:
        """A first row and a first column that count up from 0 or 1, with or without a corner."""
        top, *below = self._lines[start : start + 2]
        count = len(below[0]) - 1 if below else 0
        if (
            len(top) < FEWEST_INDEXES
            or len(top) - count not in (0, 1)
            or not counts_up(top[-count:])
        ):
            return
        height = max(count // 2, min(count, FEWEST_INDEXES))  # a cell may be two numbers wide
        if counts_up([line[0] for line in self._lines[start + 1 : start + 1 + height]]):
            found = self.boards(start)
            if not any(it.numbers.packed for it in found):
                doubt = say("boards.maybe_indexes", side=count + 1)
                raise BoardError(doubt if found else say("boards.indexes"), Spot(start))

    def _refuse_extra_rows(self, board: Attempt) -> None:
        key, height = board.numbers.last_rows_asked
        extra = len([*takewhile(self._continues_grid, range(board.end, board.end + height))])
        end = board.end + extra
        is_few = extra == 1 or 0 < 2 * extra < height
        if is_few and not board.numbers.packed and (end in self.gaps or self._ends_well(end)):
            cause = say(key, count=height + extra, expected=height)
            raise BoardError(cause, Spot(end - 1))

    def refuse_near_miss(self, start: int, other: Attempt, strict_only: bool = False) -> None:
        """A board with a typo is likelier than a good one that explains fewer of its rows."""
        for miss in self._faulty_attempts(start, self._lines)[:1]:
            is_near = miss.faulty_lines == 1 or miss.fit > other.end - start + 1
            is_more = miss.end > other.end or (other.start > start and self._breaks_at(miss.end))
            counts = not (strict_only and miss.form.is_loose)
            if counts and is_near and is_more and miss.end > other.start:
                raise miss.numbers.faults[0]

    def _breaks_at(self, at: int) -> bool:
        return at in self.gaps or self.is_lone(at)

    def _faulty_attempts(self, start: int, lines: Sequence[Line]) -> list[Attempt]:
        """The faulty readings, the likeliest first."""
        is_one_line = len(lines) == start + 1
        misses = [
            miss
            for packed in ((True,) if is_one_line else (False, True))
            for form in self._forms
            if (miss := attempt(form, lines, start, packed, PATIENCE)).board is None
            and (not packed or is_one_line or (not form.is_loose and self._is_packed(miss)))
        ]
        return sorted(misses, key=self._rank, reverse=True)

    def _is_packed(self, miss: Attempt) -> bool:
        """Whether its rows do seem to share lines."""
        lines = miss.end - miss.start
        is_whole = self._breaks_at(miss.end) or (lines == 1 and not self._is_row_of_a_grid(miss))
        return miss.numbers.taken > 2 * lines and is_whole

    def _rank(self, miss: Attempt) -> tuple[bool, int]:
        return miss.has_shape, miss.fit + self._breaks_at(miss.end) - self._has_a_row_more(miss)

    def _has_a_row_more(self, miss: Attempt) -> bool:
        return self._continues_grid(miss.end) and not self._continues_grid(miss.end + 1)

    def next_board(self, start: int) -> Work[tuple[int, Attempt | None]]:
        """Where the rows that are no board end, and the board that follows them."""
        last = min(len(self.rows), start + MOST_ROWS)
        for at in range(start + 1, last):
            for board in (it for it in self.boards(at) if at in self.gaps or not it.form.is_loose):
                if not self._continues_grid(board.end) or self._ends_well(board.end):
                    return at, board
            yield
        return last, None

    def fault(self, start: int, end: int) -> BoardError:
        """What is wrong with these rows, as the problem that they fit best would say."""
        self._refuse_row_and_column_numbers(start + self.is_lone(start))
        lines = self._lines[:end]
        misses = self._faulty_attempts(start, lines)
        if self.is_lone(start):  # which may be an answer or a count, and no size
            misses += [it for it in self._faulty_attempts(start + 1, lines) if it.fit > 1]
        if not misses:
            return BoardError(say("boards.unknown_rows"), Spot(start))
        return max(misses, key=self._rank).numbers.faults[0]


def counts_up(cells: Line) -> bool:
    return len(cells) > 1 and list(cells) in ([*range(len(cells))], [*range(1, len(cells) + 1)])


def attempt(
    form: Format[Board], lines: Sequence[Line], start: int, packed: bool, patience: int = 0
) -> Attempt:
    numbers = Numbers(lines, start, packed=packed, patience=patience)
    try:
        return Attempt(form, start, numbers, numbers.parse(form))
    except BoardError:
        return Attempt(form, start, numbers, None)
