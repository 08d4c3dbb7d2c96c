"""Finds the pieces in a line that is more than bare numbers, among comments, quotes and markup."""

import re
from collections.abc import Generator, Iterator

from game.boards import cells, comments, labels, lists, prose, strings
from game.boards.ledger import Ledger, count_numbers, mostly_numbers
from game.boards.pieces import GAP, LONGEST, Answer, Code, Hidden, Piece, Row, Words
from game.core.message import GameError, say

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
LOOKALIKES = {ord(quote): '"' for quote in "\u2018\u2019\u201c\u201d"} | {ord("\u2212"): "-"}
AS_ASCII = FULL_WIDTH | LOOKALIKES | dict.fromkeys(map(ord, INVISIBLE))
NEEDS_ASCII = re.compile(f"[{re.escape(''.join(map(chr, AS_ASCII)))}]")

# A list of plain numbers, which a pretty-printer may have spread over many lines.
WRAPPED_LIST = re.compile(rf"[\[{{][-0-9\s,.e+]{{1,{LONGEST}}}+[\]}}]")

# What ends a row inside a line: the quotes of a long string, a written-out line end, HTML.
BREAK = re.compile(r'"""|\'\'\'|```|\\r\\n|\\n|</?(?:br|code|div|p|pre|tr)\b[^<>]{0,200}>')
SPACER = re.compile(r"&nbsp;|\\t|</?(?:td|th|span)\b[^<>]{0,200}>")
ARROW = re.compile(r"[-=]>|→|⇒")
SHARE_CODE = re.compile(r"SHK(?<![0-9A-Za-z]SHK)[0-9A-Za-z]{8,}")
DIGIT = re.compile(r"\d")


class LineParser:
    """Reads the lines of one file in order, since a comment may span them."""

    def __init__(self, text: str, ledger: Ledger, uncomment: bool) -> None:
        self.text, self.ledger, self.uncomment = text, ledger, uncomment
        self.in_comment = False  # between /* and */
        self.prose_end = 0  # how far the text has been looked through for prose

    def pieces(self, number: int, start: int) -> Generator[Piece, None, int]:
        """Those of the line at `start` and of any that go with it. Returns where the next is."""
        text = self.text
        end = text.find("\n", start)
        if not labels.field(text[start : min(end, start + LONGEST)].lstrip(INVISIBLE)):
            unfolder = strings.Unfolder(text, start, number)
            for part in unfolder.parts():
                yield from self.parse(*part) if isinstance(part, strings.Line) else [part]
            if unfolder.has_units:
                return unfolder.end + 1
            bracket = max(text.rfind("[", start, end), text.rfind("{", start, end))
            if bracket >= 0 and (wrapped := WRAPPED_LIST.match(text, bracket)):
                end = text.find("\n", wrapped.end())
        yield from self.parse(number, text[start:end])
        return (yield from self.passing_prose(number + text.count("\n", start, end), end + 1))

    def passing_prose(self, above: int, start: int) -> Generator[Piece, None, int]:
        """Skips to the last line of any long prose here, which may yet be a label."""
        if start < self.prose_end:
            return start
        self.prose_end = prose.end_of(self.text, start)
        end = self.text.rfind("\n", start, self.prose_end - 1)
        if end - start < prose.SHORTEST:
            return start
        yield Words(above + 1, prose.last_caption(self.text[start:end]), comment=True)
        return end + 1

    def parse(self, number: int, line: str) -> Iterator[Piece]:
        """At least one piece."""
        if field := labels.field(line.lstrip(INVISIBLE)):
            yield field
            return
        for part in self.parts(number, line):
            if NEEDS_ASCII.search(part):
                part = part.translate(AS_ASCII)
            outside, inside, self.in_comment = comments.split(part, self.in_comment)
            live = stretches(outside)
            # A remark with more numbers than its row cannot be only about that row.
            says_more = live and inside and count_numbers(inside) > max(count_numbers(outside), 3)
            self.enter(number, part, [*live, inside] if says_more else live)
            last: Piece | None = None
            for last in classify(number, live):
                yield last
            beside = last is not None and not self.in_comment
            for last in classify(number, stretches(inside)):
                if not beside:
                    yield self.commented(last)
                elif isinstance(last, Answer | Code):  # any other numbers only explain the line
                    yield last
            if last is None:
                yield GAP

    def enter(self, number: int, text: str, parts: list[str]) -> None:
        """A line is owed for each part that is mostly numbers, so that one cannot hide another."""
        lines = [at for at, line in enumerate(text.split("\n"), number) if mostly_numbers(line)]
        if len(parts) > 1:
            lines += [number] * (sum(map(mostly_numbers, parts)) - (number in lines))
        self.ledger.enter(lines)

    def commented(self, piece: Piece) -> Piece:
        """What a piece amounts to inside a comment."""
        if isinstance(piece, Words):
            return piece._replace(comment=True)
        if self.uncomment or not isinstance(piece, Row | Code):
            return piece
        if isinstance(piece, Row) and piece.flaw:
            return Words(piece.line, labels.caption(piece.text), comment=True)
        return Hidden(piece)

    def parts(self, number: int, line: str) -> Iterator[str]:
        """A very long line in parts: it is either whole lists, or words that are passed over."""
        start = 0
        while len(line) - start > LONGEST:
            window = line[start : start + LONGEST]
            if end := lists.last_end(window):
                yield window[:end]
            elif DIGIT.search(window) and lists.only_numbers(window):
                raise GameError(say("boards.long_line", line=number, most=LONGEST))
            else:
                self.enter(number, window, [])
                yield "..."
            start += end or LONGEST
        yield line[start:]


def stretches(text: str) -> list[str]:
    """The parts of a line that each say one thing, such as a row and the `-> 19` after it."""
    found = []
    for part in BREAK.split(SPACER.sub(" ", text)) if text else ():
        arrow = ARROW.search(part)
        is_two = arrow and labels.answer(0, part[arrow.start() :]) and not labels.answer(0, part)
        found += [part[: arrow.start()], part[arrow.start() :]] if arrow and is_two else [part]
    return [part for part in found if any(map(str.isalnum, part))]


def classify(number: int, parts: list[str]) -> Iterator[Piece]:
    for part in parts:
        text = part.strip()
        if codes := SHARE_CODE.findall(text):
            yield from (Code(number, code) for code in codes)
        elif answer := labels.answer(number, cells.without_exponents(text)):
            yield answer
        elif not DIGIT.search(text):
            yield Words(number, labels.caption(text))
        elif rows := lists.rows(number, text):
            yield from rows
        else:
            yield cells.row_or_words(number, part)
