"""The reader's third step: lines of text to rows of numbers, labels, share codes and words."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from game.boards import labels
from game.boards.containers import UNREAD, lines_of
from game.boards.labels import Answer, Field
from game.boards.level import plain
from game.boards.patterns import pattern
from game.core.message import GameError, say

LONGEST_ROW = 2**16  # characters; the largest board fits on one line, however it is written
LONGEST_WORD = 20  # characters of a bad word that a message quotes
DEEPEST = 8  # brackets

PLAIN_ROW = pattern(r"(?:0|[1-9][0-9]{0,8})(?>(?: (?:0|[1-9][0-9]{0,8}))*)")
WIDE = pattern(r"[\xa0\u2000-\u200a\u202f\u3000\uff01-\uff5e]+")  # digits, marks and spaces
INVISIBLE = dict.fromkeys((*range(0x200B, 0x2010), 0x2060, 0xFE0F, 0xFEFF)) | {0x2212: "-"}
CODE = pattern(r"(?<![0-9A-Za-z])SHK[0-9A-Za-z]{8,}")
MARKED = pattern(
    rf"SHK|[\d#/<\[{{{UNREAD}]"
)  # what may start a number, a code, a comment or a list
COMMENT = pattern(r"\s*+(?:#(?![A-Z][A-Z/0]++[!?]?(?:[\s,;]|$))#*+|//++|%++|--(?=\s))")
REMARK = pattern(r"(?<=[\s;])(?:#(?=\s)|//)|(?<=\s)(?=(?:[-=]>|→|⇒)\s*+-?\d++\s*+$)")
BLOCK_COMMENT = pattern(r"(/\*++|\*/|<!--|-->$)")
QUOTE = pattern("[\"'`]")
QUOTED_NUMBER = pattern(r"""["'`][\s:,]*+-?\d|\d\s*+["'`]|^\s*+["'`]""")
AFTER_A_STRING = pattern(r"[,;] ?(-?\d{1,18})[^\w.]*+")
LIST_START = pattern(r"(?<!\d )(?:[\[{]\s*+(?:$|-?\d[\d.]*+[\s,])|\(\s*+-?\d++,[^()]*+\))")
PAIRS = pattern(r"\s*+(?>(?:[(\[{]\d++,? ?\d++[)\]}][\s,;]*+){3,})")
BRACKET = pattern(r"([][{}()])")
LEAD = pattern(
    r"""\s*+ (?: (?: [-*+•]\s | >++ )  # a bullet or a quoting mark
               | \d{1,2} [.):] \s++ (?=\d++[\s,])  # a line's number
               | (?!Err:\d) (?P<name> [^\W\d] [^:=]{0,40}+ [:=] )  # row 2:   a =
             )""",
    re.VERBOSE,
)
SEPARATOR = pattern(r" *+[,;\t|] *+| ++")
WHOLE = pattern(r"(?!0\d{2,}$)[-+]?\d{1,18}(?:\.\d{0,30})?(?:[eE][-+]?[01]?\d)?")
NUMBER = pattern(r"\d++(?:\.\d++)?")
IN_A_ROW = pattern(r"\d[\s,;|\"']++\d++(?:\.\d++)?[\s,;|\"']++\d")  # three numbers
WORD = pattern(r"[^\W\d_]++")


class Row(NamedTuple):
    """Numbers side by side. One alone is a size, a count or an answer."""

    line: int
    cells: tuple[int | str, ...]  # a string is what stood in the place of a number
    text: str = ""
    in_code: bool = False  # it stood in brackets, or after a name
    lines: tuple[int, ...] = ()  # of each cell, if they may not all be on one

    @property
    def lone(self) -> int | None:
        first = self.cells[0]
        is_lone = len(self.cells) == 1 and not self.in_code
        return first if is_lone and isinstance(first, int) else None

    @property
    def is_listed(self) -> bool:
        return self.in_code and bool(self.lines)

    def line_of(self, column: int) -> int:
        return self.lines[column] if self.lines else self.line


class Words(NamedTuple):
    line: int
    text: str


class Code(NamedTuple):
    line: int
    text: str


Piece = Row | Words | Code | Answer


class Comment(NamedTuple):
    piece: Piece


Token = Piece | Field | Comment | None  # None is a gap, such as a blank line


def joined(rows: list[Row]) -> Row:
    cells = tuple(cell for row in rows for cell in row.cells)
    lines = tuple(row.line_of(column) for row in rows for column in range(len(row.cells)))
    return rows[0]._replace(cells=cells, text=" ".join(row.text for row in rows), lines=lines)


class Tokeniser:
    def __init__(self, *, uncomment: bool) -> None:
        self._uncomment = uncomment  # comments are read like any other text
        self._live, self._hidden = Lists(), Lists()
        self._in_comment = False

    def tokens(self, text: str) -> Iterator[Token]:
        for number, line in lines_of(text):
            is_inside = self._in_comment or self._live.depth
            if not is_inside and len(line) < LONGEST_ROW and PLAIN_ROW.fullmatch(line):
                yield Row(number, tuple(map(int, line.split())), line)
            elif field := labels.field(line):
                yield field
            elif not is_inside and is_only_words(line):
                yield Words(number, line) if line else None
            else:
                yield from self._line(number, line)
        yield from self._live.close()
        yield from (Comment(row) for row in self._hidden.close() if row)

    def _line(self, number: int, line: str) -> Iterator[Token]:
        if UNREAD in line:
            yield Comment(Words(number, UNREAD))
            line = line.replace(UNREAD, "")
        if not line.isascii():
            line = WIDE.sub(lambda it: normalize("NFKC", it[0]), line).translate(INVISIBLE)
        for index, part in enumerate(BLOCK_COMMENT.split(line)):
            if index % 2:
                self._in_comment = part.startswith(("/", "<"))
            elif self._in_comment:
                yield from self._comment(number, part.lstrip(" \t*"))
            elif marker := COMMENT.match(part):
                yield from self._comment(number, part[marker.end() :])
            else:
                body, *remark = REMARK.split(part, maxsplit=1)
                yield from pieces(number, body, self._live)
                if remark and is_telling(number, remark[0]):
                    yield from self._comment(number, remark[0])

    def _comment(self, number: int, text: str) -> Iterator[Token]:
        for token in pieces(number, text, self._live if self._uncomment else self._hidden):
            yield token if self._uncomment or token is None else Comment(token)


def is_only_words(line: str) -> bool:
    """A shortcut for prose, which is most of a pasted page."""
    is_bare = not line or line[0].isalpha()
    return is_bare and not MARKED.search(line) and not labels.HAS_LABEL.search(line.lower())


def is_telling(number: int, remark: str) -> bool:
    """Whether a remark at the end of a line may be an answer or a board."""
    return bool(labels.answer(number, remark)) or len(NUMBER.findall(remark)) > 2 or "SHK" in remark


def pieces(number: int, text: str, lists: "Lists") -> Iterator[Piece | None]:
    """A string's quotes part it from the rest of its line, as a line break would."""
    if codes := [Code(number, it) for it in CODE.findall(text)]:
        yield from lists.close()
        yield from codes
        yield Words(number, rest) if IN_A_ROW.search(rest := CODE.sub("", text)) else None
    elif answer := labels.answer(number, text):
        yield from lists.close()
        yield answer
    elif QUOTED_NUMBER.search(text):
        for part in QUOTE.split(text):
            if after := AFTER_A_STRING.fullmatch(part):
                yield Answer(number, int(after[1]))
            elif any(map(str.isalnum, part)):
                yield from pieces(number, part.lstrip(",;: "), lists)
            yield from lists.close()
            if len(NUMBER.findall(part)) == 1:
                yield None  # it goes with the string before it, not the one after
    elif not lists.depth and PAIRS.fullmatch(text):
        yield row_or_words(number, BRACKET.sub(" ", text))
    elif lists.depth or LIST_START.search(text):
        yield from lists.feed(number, text)
    else:
        yield row_or_words(number, text)


def row_or_words(number: int, text: str) -> Row | Words | None:
    if not any(map(str.isalnum, text)):
        return None
    lead = LEAD.match(text)
    body = text[lead.end() if lead else 0 :].lstrip(" \t|").rstrip(" \t,;|+\\)]}")
    numbers = len(NUMBER.findall(body))
    if not numbers or (numbers > 2 and numbers <= len({*WORD.findall(body)})):
        return Words(number, text)
    if len(body) > LONGEST_ROW:
        if numbers < len(WORD.findall(body)):
            return Words(number, text)
        raise GameError(say("boards.long_line", line=number, most=LONGEST_ROW))
    words = SEPARATOR.split(body)
    cells = tuple(map(as_number, words))
    odd = [cell for cell in cells if isinstance(cell, str)]
    is_named = bool(lead and lead["name"])
    if len(cells) == 1:
        is_row = not (odd or is_named or text.rstrip().endswith("."))
    else:  # `Level 2` and `go(0, 0, 1)` are words, where `O 2` and `7↘ 2←` are rows with a typo
        is_label = numbers <= 2 and any(is_word(it) for it in odd) and len(odd) >= numbers
        is_call = numbers <= 3 and bool(re.search(r"\w\(", body))
        is_row = not (is_label or is_call or (numbers == 1 and len(odd) == len(cells)))
    return Row(number, cells, text, is_named) if is_row else Words(number, text)


def is_word(cell: str) -> bool:
    return bool(re.match(r"\W*[^\W\d]{2}", cell)) and not re.match("#|Err:|NaN|nan", cell)


def as_number(word: str) -> int | str:
    """Spreadsheets write 9 as 9.0, and NumPy as 9.0e+00."""
    if WHOLE.fullmatch(word) and float(word).is_integer():
        return int(word) if word.isdecimal() else int(float(word))
    return plain(word[:LONGEST_WORD]) or "?" * bool(word)


class Lists:
    """Turns nested brackets into rows: an innermost list is one, and so is a list of pairs."""

    def __init__(self) -> None:
        self._rows: list[Row | None] = []
        self._parts: list[Row] = []  # of the row that is being read
        self._starts: list[int] = []  # where in `_rows` each open list begins

    @property
    def depth(self) -> int:
        return len(self._starts)

    def feed(self, number: int, text: str) -> Iterator[Piece | None]:
        for part in BRACKET.split(text):
            if part in ("[", "{", "("):
                self._end_row()
                if self.depth == DEEPEST:
                    yield from self.close()
                self._starts.append(len(self._rows))
            elif part in ("]", "}", ")"):
                yield from self._end_list()
            elif token := labels.answer(number, part) or row_or_words(number, part.lstrip(", ")):
                if self.depth and isinstance(token, Row):
                    self._parts.append(token._replace(in_code=True))
                else:
                    yield from self.close()
                    yield token

    def _end_row(self) -> None:
        if self._parts:
            self._rows.append(joined(self._parts))
            self._parts = []

    def _end_list(self) -> Iterator[Row | None]:
        self._end_row()
        start = self._starts.pop() if self._starts else 0
        inside = self._rows[start:]
        pairs = [row for row in inside if row and len(row.cells) == 2]
        if len(pairs) == len(inside) > 2:
            self._rows[start:] = [joined(pairs)]
        elif len(inside) > 1:
            self._rows[start:] = [None, *inside, None]
        if not self.depth or (self._rows and self._rows[-1] is None):
            yield from self._rows
            self._rows, self._starts = [], [0] * self.depth

    def close(self) -> Iterator[Row | None]:
        """What has been read so far, since the list turns out to hold other things."""
        self._end_row()
        rows, self._rows, self._starts = self._rows, [], []
        yield from rows
