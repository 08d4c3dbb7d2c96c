"""Cuts text into lines, and the lines into pieces."""

import re
from collections.abc import Iterator

from game.boards.pieces import GAP, LONGEST, MOST_DIGITS, Piece, Row

# A list of plain numbers, which a pretty-printer may have spread over many lines.
WRAPPED_LIST = re.compile(rf"[\[{{][-0-9\s,]{{1,{LONGEST}}}[\]}}]")
BLANK_LINES = re.compile(r"\n{1,4096}")


def pieces(text: str, uncomment: bool) -> Iterator[Piece]:
    """At least one piece for each line. Commented rows are Hidden, unless `uncomment`."""
    parser = None
    for number, line in lines(text):
        if not (parser and parser.in_comment) and (piece := bare(number, line)) is not None:
            yield piece
            continue
        if parser is None:
            # Most files are bare numbers, and start sooner without compiling the patterns.
            from game.boards.markup import LineParser

            parser = LineParser(uncomment)
        yield from parser.pieces(number, line)


def bare(number: int, line: str) -> Piece | None:
    """A line of nothing but numbers and spaces."""
    if len(line) > LONGEST:
        return None
    words = line.split()
    if not words:
        return GAP
    if "".join(words).isdecimal() and max(map(len, words)) <= MOST_DIGITS:
        return Row(number, tuple(map(int, words)))
    return None


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number. A run of empty lines counts as one, and so does a wrapped list."""
    start, number = 0, 1
    while start < len(text):
        if blank := BLANK_LINES.match(text, start):
            end = blank.end() - 1
        else:
            end = line_end(text, start)
            bracket = max(text.rfind("[", start, end), text.rfind("{", start, end))
            if bracket >= 0 and (wrapped := WRAPPED_LIST.match(text, bracket)):
                end = line_end(text, wrapped.end())
        yield number, text[start:end]
        number += text.count("\n", start, end) + 1
        start = end + 1


def line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end
