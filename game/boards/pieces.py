"""What the lines of a file turn out to be: rows, words, labels or gaps."""

from typing import NamedTuple

MOST_DIGITS = 18  # anything longer is a word: turning it into a number takes quadratic time
LONGEST = 2**16  # characters looked at in one go; the largest board fits, however it is written
LONGEST_WORD = 20  # characters of a bad word that a message quotes


class Row(NamedTuple):
    """Numbers side by side. One alone is a size, a count or an answer."""

    line: int
    numbers: tuple[int, ...]
    listed: bool = False  # it stood in brackets
    spaced: bool = False  # a gap sets it off from the piece before
    caption: str = ""  # the words just above it


class Gap(NamedTuple):
    """A blank line, or one of punctuation alone. A board may go on after it."""


class Words(NamedTuple):
    """Prose or code. It ends a board, unless it is only a comment."""

    caption: str = ""  # if it could serve as a title
    comment: bool = False


class BadRow(NamedTuple):
    """Nearly a row: either a typing slip, or a caption with numbers in it."""

    line: int
    width: int
    word: str  # the first thing in it that is not a number; nothing, for an empty cell
    caption: str = ""
    one_slip: bool = False  # nothing else is wrong with it


class Field(NamedTuple):
    name: str  # "title" or "note"
    text: str


class Answer(NamedTuple):
    """A label such as `Output`, with or without a number."""

    line: int
    value: int | None
    certain: bool  # in `Output 2`, the number may only say which output comes next


class Code(NamedTuple):
    text: str


class Hidden(NamedTuple):
    """A row or a share code that was commented out."""

    line: int
    piece: Row | Code


Piece = Row | Gap | Words | BadRow | Field | Answer | Code | Hidden
GAP = Gap()
