"""Finds the numbers in a line, among comments, quotes, markup, labels and separators."""

import re
from collections.abc import Iterator

from game.boards import labels, lists
from game.boards.pieces import (
    GAP,
    LONGEST,
    LONGEST_WORD,
    MOST_DIGITS,
    Answer,
    BadRow,
    Code,
    Hidden,
    Piece,
    Row,
    Words,
)
from game.boards.words import plain
from game.core.message import GameError, say

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
LOOKALIKES = {ord(quote): '"' for quote in "\u2018\u2019\u201c\u201d"} | {ord("\u2212"): "-"}
AS_ASCII = FULL_WIDTH | LOOKALIKES | dict.fromkeys(map(ord, INVISIBLE))

COMMENT = re.compile(
    r"""
      ^ \s* (?: \# | % | --\s )
    | (?<=\d) //
    | (?<![^\s;,}\])])  # not inside a word, as in a link or in levels/*.txt
      (?: (/\*) | // | <- | \# (?! \d | N/A | [A-Z/0]{3,5}[!?] ) )  # nor in Case #1, nor #REF!
    """,
    re.VERBOSE,
)
MORE_MARKERS = "#/%* \t"
# What ends a row inside a line: the quotes of a long string, a written-out line end, HTML.
BREAK = re.compile(r'"""|\'\'\'|```|(?:\\r)?\\n|</?(?:br|code|div|p|pre|tr)\b[^<>]{0,200}>')
SPACER = re.compile(r"&nbsp;|\\t|</?(?:td|th|span)\b[^<>]{0,200}>")
LEAD = re.compile(
    r"""
      (?: [-*+•]\s | >+ ) \s*  # a bullet or a quoting mark
    | \d{1,2} [.):] \s+ (?=\d+[\s,])  # a line's number
    | [^\W\d] [^:="]{0,40} [:=] (?: \s* [\w.]+ \( (?=["']) )?  # row 2:   text = StringIO(
    """,
    re.VERBOSE,
)
ARROW = re.compile(r"(?=[-=]>|[→⇒])")
CELL = re.compile(r"[^\s,;|\"'`]+")
EMPTY_CELL = re.compile(r"\d\"?\s*([,;])\s*(?:\"\"\s*)?\1[\s,;\"]*\d")
WHOLE = re.compile(rf"(\d{{1,{MOST_DIGITS}}})(?:\.0*)?")  # spreadsheets write 9 as 9.0
SHARE_CODE = re.compile(r"(?<![0-9A-Za-z])SHK[0-9A-Za-z]{8,}")
TAIL = " \t+\\);"  # what follows a string in a program
STAND_INS = frozenset("Oo.-_xXS")  # what people type for water, or for the shark


class LineParser:
    """Reads the lines of one file in order, since a comment may span them."""

    def __init__(self, uncomment: bool) -> None:
        self.uncomment = uncomment
        self.in_comment = False  # between /* and */

    def pieces(self, number: int, line: str) -> Iterator[Piece]:
        if field := labels.field(line.lstrip(INVISIBLE)):
            yield field
            return
        for part in parts(number, line):
            live, comment = self.split(part.translate(AS_ASCII))
            last: Piece | None = None
            for last in classify(number, live):
                yield last
            beside = last is not None and not self.in_comment
            # A comment may have a remark of its own: `// 9 0 5 // the shark`.
            comment = comment and COMMENT.split(comment.lstrip(MORE_MARKERS), maxsplit=1)[0]
            for last in classify(number, comment):
                if not beside:
                    yield self.commented(number, last)
                elif isinstance(last, Answer | Code):  # any other numbers only explain the line
                    yield last
            if last is None:
                yield GAP

    def split(self, line: str) -> tuple[str, str]:
        """What is outside the comments of a line, and what is inside."""
        live, comment, start = [], [], 0
        while True:
            if self.in_comment:
                end = line.find("*/", start)
                if end < 0:
                    comment.append(line[start:])
                    break
                comment.append(line[start:end])
                self.in_comment, start = False, end + len("*/")
            marker = COMMENT.search(line, start)
            live.append(line[start : marker.start() if marker else None])
            if not marker:
                break
            if not marker[1]:
                comment.append(line[marker.end() :])
                break
            self.in_comment, start = True, marker.end()
        return " ".join(live), " ".join(comment)

    def commented(self, number: int, piece: Piece) -> Piece:
        """What a piece amounts to inside a comment."""
        if isinstance(piece, Words) or (isinstance(piece, BadRow) and not self.uncomment):
            return Words(piece.caption, comment=True)
        if isinstance(piece, Row | Code) and not self.uncomment:
            return Hidden(number, piece)
        return piece


def parts(number: int, line: str) -> Iterator[str]:
    """A very long line in parts: it is either whole lists, or words that can be passed over."""
    start = 0
    while len(line) - start > LONGEST:
        window = line[start : start + LONGEST]
        if end := lists.last_end(window):
            yield window[:end]
        elif lists.mostly_numbers(window):
            raise GameError(say("boards.long_line", line=number, most=LONGEST))
        else:
            yield "..."
        start += end or LONGEST
    yield line[start:]


def classify(number: int, text: str) -> Iterator[Piece]:
    for stretch in BREAK.split(SPACER.sub(" ", text)):
        if stretch := stretch.strip():
            yield from meaning(number, stretch)


def meaning(number: int, text: str) -> Iterator[Piece]:
    """The pieces in a stretch of text that has no comment or line break in it."""
    if not any(map(str.isalnum, text)):
        return
    if codes := SHARE_CODE.findall(text):
        yield from map(Code, codes)
    elif answer := labels.answer(number, text):
        yield answer
    elif not any(map(str.isdecimal, text)):
        yield Words(labels.caption(text))
    elif len(halves := ARROW.split(text, maxsplit=1)) > 1 and (
        answer := labels.answer(number, halves[1])
    ):
        yield from meaning(number, halves[0])
        yield answer
    elif rows := lists.rows(number, text):
        yield from rows
    else:
        yield row_or_words(number, text)


def row_or_words(number: int, text: str) -> Piece:
    lead = LEAD.match(text)
    cells = CELL.findall(text[lead.end() if lead else 0 :].rstrip(TAIL))
    values = tuple(int(whole[1]) for cell in cells if (whole := WHOLE.fullmatch(cell)))
    if not values or len(values) < len(cells):
        return bad_row_or_words(number, cells, labels.caption(text))
    if EMPTY_CELL.search(text):
        return BadRow(number, len(cells) + 1, word="")
    # `Level: 3`, `x, y = 0, 0` and `1.` are words, where `text = "5` and `> 5` hold a number.
    named = lead and text[0].isidentifier() and not {'"', "'"}.intersection(text)
    assigned = lead and lead[0].endswith("=") and len(values) < lists.SHORTEST_FLAT
    if (named and (len(values) == 1 or assigned)) or text in (f"{values[0]}.", f"{values[0]})"):
        return Words(labels.caption(text))
    return Row(number, values)


def bad_row_or_words(number: int, cells: list[str], caption: str) -> Piece:
    odd = [cell for cell in cells if not WHOLE.fullmatch(cell)]
    mostly_numbers = 2 * len(odd) <= len(cells) and not any("(" in cell for cell in odd)
    stand_ins = len(odd) < len(cells) and STAND_INS.issuperset(odd)
    if odd and (mostly_numbers or stand_ins):
        return BadRow(
            number, len(cells), plain(odd[0][:LONGEST_WORD]) or "?", caption, len(odd) == 1
        )
    return Words(caption)
