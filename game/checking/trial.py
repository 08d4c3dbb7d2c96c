"""One run of a program on one board, and the verdict on it."""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.rules.board import Board

NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


class Ending(Enum):
    EXITED = auto()
    HUNG = auto()
    STILL_PRINTING = auto()
    FLOODED = auto()


class Run(NamedTuple):
    ending: Ending
    status: int
    output: str  # only the end of each stream, if it was long
    errors: str
    seconds: float


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    NOT_A_NUMBER = auto()
    SILENT = auto()
    CRASHED = auto()
    ENDLESS = auto()


class Trial(NamedTuple):
    board: Board
    expected: int
    run: Run

    @property
    def lines(self) -> list[str]:
        return [line.strip() for line in self.run.output.splitlines() if line.strip()]

    @property
    def verdict(self) -> Verdict:
        if self.run.ending is not Ending.EXITED:
            return Verdict.ENDLESS
        if self.run.status != 0:
            return Verdict.CRASHED
        if not (lines := self.lines):
            return Verdict.SILENT
        if not NUMBER.fullmatch(lines[-1]):
            return Verdict.NOT_A_NUMBER
        return Verdict.RIGHT if int(lines[-1]) == self.expected else Verdict.WRONG

    def gave(self, answer: int | None) -> bool:
        """Whether the program printed this answer or, for None, did not end."""
        if answer is None:
            return self.verdict is Verdict.ENDLESS
        return self.verdict in (Verdict.RIGHT, Verdict.WRONG) and int(self.lines[-1]) == answer
