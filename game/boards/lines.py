"""Cuts text into pieces. Bare numbers and long prose, which fill most files, go in bulk."""

import re
from collections.abc import Iterator

from game.boards.ledger import Ledger
from game.boards.pieces import GAP, LONGEST, MOST_DIGITS, Piece, Row

BARE = re.compile(rf"\n{{8,{LONGEST}}}+|(?:[0-9]{{0,{MOST_DIGITS}}}+[ \t\n]){{1,2048}}")


def pieces(text: str, ledger: Ledger, uncomment: bool) -> Iterator[Piece]:
    """The text must end with a line end. Commented rows are Hidden, unless `uncomment`."""
    parser, start, number = None, 0, 1
    while start < len(text):
        bare = None if parser and parser.in_comment else BARE.match(text, start)
        end = text.rfind("\n", start, bare.end()) + 1 if bare else 0
        if end:
            yield from bare_rows(number, text[start : end - 1], ledger)
        else:
            if parser is None:
                # Most files are bare numbers, and start sooner without compiling the patterns.
                from game.boards.markup import LineParser

                parser = LineParser(text, ledger, uncomment)
            end = yield from parser.pieces(number, start)
        number += text.count("\n", start, end)
        start = end


def bare_rows(first: int, block: str, ledger: Ledger) -> Iterator[Piece]:
    """Lines of nothing but numbers and spaces."""
    rows, spaced = [], False
    for number, line in enumerate(block.split("\n") if block.strip() else [""], first):
        if words := line.split():
            rows.append(Row(number, tuple(map(int, words)), line, spaced))
        spaced = not words
    if rows:
        ledger.enter([row.line for row in rows])
        yield rows
    if spaced:
        yield GAP
