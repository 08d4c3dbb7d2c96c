"""What the lines of a file turn out to be: rows, words, labels or gaps."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_DIGITS = 18  # anything longer is a word: turning it into a number takes quadratic time
LONGEST = 2**16  # characters looked at in one go; the largest board fits, however it is written
SHORTEST_FLAT = 9  # numbers on one line; fewer amid words are arguments or a table, not a board
NO_NUMBER = -1  # stands in a row for a cell that holds something else; no board allows it
NO_ANSWER = "-1"  # what a judge wants when there is none: the one negative number that is read
EMPTY_CELL = " "  # the flaw of a row with nothing between two commas


class Words(NamedTuple):
    """Prose or code. It ends a board, unless it is only a comment."""

    line: int = 0
    caption: str = ""  # if it could serve as a title
    comment: bool = False


class Row(NamedTuple):
    """Numbers side by side. One alone is a size, a count or an answer.

    With a `flaw` it is either a row with a typo or a title with numbers: its neighbours tell.
    """

    line: int
    numbers: tuple[int, ...]
    text: str = ""  # as it was written, outside a list
    spaced: bool = False  # a gap sets it off from the piece before
    listed: bool = False  # it stood in brackets
    flaw: str = ""  # the first thing in it that is not a number
    heading: Words | None = None  # the words just above it
    lines: tuple[int, ...] = ()  # of each number, if they are not all on one

    @property
    def is_lone(self) -> bool:
        return len(self.numbers) == 1 and not self.listed

    @property
    def is_plain(self) -> bool:
        return not (self.flaw or self.is_lone)

    def line_of(self, column: int) -> int:
        return self.lines[column] if self.lines else self.line

    def cut(self, start: int, end: int) -> "Row":
        return Row(self.line, self.numbers[start:end], flaw=self.flaw, lines=self.lines[start:end])


def end_to_end(rows: Sequence[Row]) -> Row:
    """Short rows as one, which remembers the line of each number."""
    numbers = tuple(number for row in rows for number in row.numbers)
    lines = tuple(row.line_of(column) for row in rows for column in range(len(row.numbers)))
    flaw = next((row.flaw for row in rows if row.flaw), "")
    return rows[0]._replace(numbers=numbers, text="", flaw=flaw, lines=lines)


class Gap(NamedTuple):
    """A blank line, or one of punctuation alone. A board may go on after it."""


class Edge(NamedTuple):
    """Where a quoted string begins or ends. No board goes on across it."""

    opens: bool


class Field(NamedTuple):
    name: str  # "title" or "note"
    text: str


class Answer(NamedTuple):
    """A label such as `Output`, with or without a number."""

    line: int
    value: int | None
    certain: bool  # in `Output 2`, the number may only say which output comes next
    maybe_code: bool = False  # `answer = 0` may start a sum, so it counts only next to a board


class Code(NamedTuple):
    line: int
    text: str


class Hidden(NamedTuple):
    """A row or a share code that was commented out."""

    piece: Row | Code


Piece = list[Row] | Row | Gap | Edge | Words | Field | Answer | Code | Hidden
GAP = Gap()
