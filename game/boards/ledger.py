"""Accounts for every line that is mostly numbers: a board claims it, or a warning names it.

A line is entered before anything tries to understand it, so a form that nobody foresaw cannot
slip through.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable

from game.boards.pieces import Row
from game.core.message import Argument, Message, say

NUMBER = r"\d++(?:\.\d++)?"
WORD = r"[^\W\d_]++(?:-[^\W\d_]++)*"
THREE_IN_A_ROW = rf"\d[ \t,;|\"']++{NUMBER}[ \t,;|\"']++\d"
MOST_SPANS = 12  # named one by one; the rest are named together
# What a line can be marked with, besides how many claims it is owed.
SKIPPED, COMMENTED = 254, 255


def count_numbers(text: str) -> int:
    return len(re.findall(NUMBER, text))


def mostly_numbers(text: str) -> bool:
    """As many numbers as different words, but not `Level 2`; or three with nothing between."""
    numbers = count_numbers(text)
    if numbers < 2:
        return numbers == 1 and not re.search(WORD, text)
    return bool(re.search(THREE_IN_A_ROW, text)) or numbers >= len({*re.findall(WORD, text)})


class Ledger:
    def __init__(self, text: str) -> None:
        # A byte for each line, as there may be millions. One with several strings is owed for each.
        self.marks = bytearray(text.count("\n") + 2)
        self.beyond: Counter[int] = Counter()  # what a line is owed that its byte cannot hold

    def enter(self, lines: Iterable[int]) -> None:
        for line in lines:
            if self.marks[line] == SKIPPED - 1:
                self.beyond[line] += 1
            elif self.marks[line] < SKIPPED:
                self.marks[line] += 1

    def claim(self, line: int) -> None:
        mark = self.marks[line]
        if mark == SKIPPED - 1 and self.beyond[line]:
            self.beyond[line] -= 1
        elif mark and mark != SKIPPED:
            self.marks[line] = 0 if mark == COMMENTED else mark - 1

    def claim_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.claim(row.line)
            for line in row.lines:
                self.claim(line)

    def skip(self, line: int) -> None:
        """It will be named, even if a board claims another part of it."""
        self.marks[line] = SKIPPED

    def comment_out(self, lines: Iterable[int]) -> None:
        for line in lines:
            self.marks[line] = COMMENTED

    def is_owed(self, line: int) -> bool:
        return self.marks[line] > 0

    def has_commented(self) -> bool:
        return COMMENTED in self.marks

    def warnings(self) -> tuple[Message, ...]:
        found = []
        if commented := self.naming([COMMENTED]):
            found.append(say("boards.commented", **commented))
        if skipped := self.naming():
            found.append(say("boards.skipped", **skipped))
        return tuple(found)

    def naming(self, marks: Container[int] = range(1, COMMENTED)) -> dict[str, Argument]:
        """For a message: the lines with such marks, as in `3, 7-10`, and how many they are."""
        named = self.marks.translate(bytes(mark in marks for mark in range(256)))
        spans: list[Argument] = []
        end = 0
        while (first := named.find(1, end)) >= 0:
            if len(spans) == MOST_SPANS:
                count, last = named.count(1, first), named.rfind(1)
                spans.append(say("boards.more", count=count, first=first, last=last))
                break
            end = named.find(0, first)
            spans.append(f"{first}-{end - 1}" if end > first + 1 else first)
        return {"lines": spans, "count": named.count(1)} if spans else {}
