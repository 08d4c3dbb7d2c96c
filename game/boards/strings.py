"""A quoted string is a unit: its lines are read apart from the JSON, CSV or code around it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.boards import comments, labels
from game.boards.pieces import GAP, LONGEST, Edge, Gap, Words

QUOTE = re.compile(r"""\"{3}|'{3}|`{3}|["'`]""")  # three only break a line: see `markup.BREAK`
# Every unit has one of these, and most prose has none.
SIGN = re.compile(r"""["'`][\s\\]{0,80}+[\d#\[{(+]|[\\`][nr\n]""")
LITERAL = re.compile(
    r"""
    (?<! [^\WbfrBFR] ) (?<!\\) (["'`])  # not an apostrophe, nor escaped
    (?: ( (?> (?: [^"'`\\\n]++ | \\. | (?!\1)["'`] )* ) )  # on one line
      | ( \s*+ [\d\#\[] (?> (?: [^"'`]++ | (?!\1)["'`] )* ) )  # or a board over several
    ) \1 (?!\w)
    """,
    re.VERBOSE,
)
PLUS = re.compile(r"[\s\\]*+\+[\s\\]*+")
SIDE_BY_SIDE = re.compile(r"(?<=\\n.)[\s\\]*+")  # as C and Python join them
REMARKS = r"(?:\s*+(?://|#).*+){1,9}\s*+"
GOES_ON = re.compile(rf"""(?:\s*+\+|(?<=\\n.)){REMARKS}["'`]|{REMARKS}\+""")  # after remarks
ESCAPE = r"(?:\\{1,2}|`)"  # doubled in a string within a string; PowerShell has its own
LINE_END = re.compile(rf"((?:{ESCAPE}r)?{ESCAPE}n(?:\\?\n)?|{ESCAPE}r|\\?\n)")
A_ROW = re.compile(r"[\s\[{(]*+\d\S*?(?:[\s,;]++\S+?){2}")  # a number, and two more cells
SEPARATOR = re.compile(r"[,;\t]")
KEPT_WHOLE = re.compile(r"[\[{]\s*+\d++[\s,]++\d|/\*|\*/")  # a list, or the end of a comment
NAME = re.compile(r"\D*+|.*[:=(.)]\W*+")  # what a string is handed to: `echo`, `row 1:`, `add(`
MOST_JOINED = 2048
BATCH = 128  # strings between two turns, in a very long line


class Line(NamedTuple):
    number: int
    text: str


class Literal(NamedTuple):
    start: int
    end: int
    content: str


Part = Line | Gap | Edge | Words


class Unfolder:
    """One line of a file, as the lines in its strings and the fields between them."""

    def __init__(self, text: str, start: int, number: int) -> None:
        self.text, self.start, self.number = text, start, number
        self.end = text.find("\n", start)  # it moves on if a string goes on below
        self.marker = ""  # goes before each part, if the whole line is a comment
        self.has_units = False  # if not, there are no parts but gaps

    def parts(self) -> Iterator[Part]:
        done = self.start
        is_answered = False  # whether the last string is a number that follows another string
        for literals in self.strings():
            if not literals:
                yield GAP  # only to let a very long line take turns
                continue
            start, end = literals[0].start, literals[-1].end
            lines = lines_of(self.text, literals, self.number)
            is_closed = len(lines) > 1 and not self.marker  # one row may go on in the next string
            yield from self.fields(self.text[done:start], last=False, may_head=is_closed)
            if is_closed:
                yield Edge(opens=True)
            yield from (Line(number, self.marker + text) for number, text in lines)
            if is_closed and not GOES_ON.match(self.text, end):
                yield Edge(opens=False)
            self.number += self.text.count("\n", start, end)
            is_answered = self.has_units and lines[-1].text.strip().removeprefix("-").isdecimal()
            self.has_units, done = True, end
            if end > self.end:
                self.end = self.text.find("\n", end)
        if self.has_units:
            yield from self.fields(self.text[done : self.end], last=True)
        if is_answered and not self.marker:
            yield Edge(opens=False)

    def strings(self) -> Iterator[list[Literal]]:
        """The units before any remark, and now and then an empty list."""
        text, at, passed = self.text, self.start, 0
        while not SIGN.search(text, at, min(self.end, at + LONGEST) + 100):
            if (at := at + LONGEST) >= self.end:
                return
            yield []
        at = self.start
        while at < self.end:
            if not (quote := QUOTE.search(text, at, min(self.end, at + LONGEST))):
                at += LONGEST
                continue
            before = text[at : quote.start()]
            if (comment := comments.MARKER.search(before)) and not comment[1]:
                if at > self.start or before[: comment.start()].strip():
                    return
                self.marker = "# "
            literals = joined(text, quote.start()) if len(quote[0]) == 1 else []
            at = literals[-1].end if literals else quote.end()
            if is_unit(literals):
                yield literals
            elif not (passed := passed + 1) % BATCH:
                yield []

    def fields(self, text: str, last: bool, may_head: bool = False) -> Iterator[Part]:
        """What stands before, between or after the strings: names, labels and answers."""
        number, marker = self.number, self.marker
        if len(text) > LONGEST or KEPT_WHOLE.search(text):
            yield Line(number, marker + text)
            return
        text = text.lstrip(comments.MORE_MARKERS) if marker else text
        live, remark, _ = comments.split(text, inside=False)
        cells = [cell.strip(" []{}") for cell in SEPARATOR.split(live)]
        heads_a_record = len(cells) > 1 and not (self.has_units or marker)
        if not last and NAME.fullmatch(cells[-1]) and not labels.answer(number, cells[-1]):
            name = cells.pop()  # it neither ends a board nor gives one a title
            if any(map(str.isalpha, name)):
                yield GAP
        for cell in (cell.strip(" ()") for cell in cells):
            if heads_a_record and cell.strip('"' if may_head else "").isdecimal():
                yield Words(number, cell.strip('"'))  # it is no answer to the record above
            elif any(map(str.isalnum, cell)):
                yield Line(number, marker + cell)
        if remark:
            yield Line(number, f"# {remark}")
        if self.has_units and not marker and any(map(str.isdecimal, live)):
            yield Edge(opens=False)  # an answer here is not the size of the next board


def joined(text: str, start: int) -> list[Literal]:
    """The string at `start`, and those that are joined to it."""
    found: list[Literal] = []
    while len(found) < MOST_JOINED and (match := LITERAL.match(text, start, start + LONGEST)):
        found.append(Literal(start, match.end(), match[2] or match[3] or ""))
        joint = PLUS.match(text, match.end()) or SIDE_BY_SIDE.match(text, match.end())
        if not joint:
            break
        start = joint.end()
    return found


def is_unit(literals: list[Literal]) -> bool:
    """Whether a string is more than a word, or than one cell of a table."""
    if len(literals) != 1:
        return bool(literals)
    content = literals[0].content
    has_lines = LINE_END.search(content) and re.search(r"\d", content)
    return bool(has_lines or A_ROW.match(content))


def lack_line_ends(literals: list[Literal]) -> bool:
    """Whether they are rows of one width, a string to each, with no `\\n` to keep them apart."""
    first, *widths = (len(it.content.split()) for it in literals)
    is_even = len(set(widths)) == 1 and widths[0] > 1 and first in (1, widths[0])
    return is_even and not any(LINE_END.search(it.content) for it in literals)


def lines_of(text: str, literals: list[Literal], number: int) -> list[Line]:
    """Each line of the joined string, numbered as the line of the file where it starts."""
    lines, at = [Line(number, "")], literals[0].start
    are_rows = lack_line_ends(literals)
    for start, end, content in literals:
        number += (below := text.count("\n", at, start))
        if below and are_rows and lines[-1].text[-1:].isdecimal() and content[:1].isdecimal():
            lines.append(Line(number, ""))
        for index, part in enumerate(LINE_END.split(content)):
            if index % 2:
                number += part.count("\n")
                lines.append(Line(number, ""))
            else:
                begun = lines[-1]
                lines[-1] = Line(begun.number if begun.text.strip() else number, begun.text + part)
        at = end
    return lines if lines[-1].text.strip() or len(lines) == 1 else lines[:-1]
