"""The program under test, and the verdict on each board that it is given."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.boards.writer import write
from game.checking.process import Ending, Run, run
from game.core.kinds import part
from game.rules.board import Board

NUMBER = re.compile(r"0|-?[1-9][0-9]{0,19}")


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


def right_answer(board: Board) -> int:
    answer: int = part("solvers", board.kind).answer(board)
    return answer


class Candidate:
    """Remembers every trial, since each is evidence and none is worth repeating."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.command = command
        self.timeout = timeout
        self.tick: Callable[[], object] = lambda: None  # called after each run
        self.trials: dict[Board, Trial] = {}
        self.hurried: set[Board] = set()  # boards on which it was stopped before the timeout

    def attempt(self, board: Board, hurry: bool = False) -> Trial:
        """Hurry where a hang is expected: waiting out each one in full would take minutes."""
        if board not in self.trials or (board in self.hurried and not hurry):
            limit = self.patience() if hurry else self.timeout
            trial = Trial(board, right_answer(board), run(self.command, write(board), limit))
            self.trials[board] = trial
            self.hurried.discard(board)
            if trial.verdict is Verdict.ENDLESS and limit < self.timeout:
                self.hurried.add(board)
            self.tick()
        return self.trials[board]

    def patience(self) -> float:
        """Far longer than the program has ever needed to finish."""
        runs = (trial.run for trial in self.trials.values())
        slowest = max((it.seconds for it in runs if it.ending is Ending.EXITED), default=0.2)
        return min(self.timeout, 0.3 + 4 * slowest)
