"""The program under test. Checking asks for each run by yielding, and a runner makes it."""

from collections.abc import Generator
from itertools import islice
from typing import NamedTuple

from game.boards.writer import write
from game.checking.boards import trial_boards
from game.checking.problem import Problem
from game.checking.trial import Ending, Run, Trial, Verdict
from game.core.work import Result
from game.rules.board import Board


class Request(NamedTuple):
    input: str
    seconds: float  # after which the program is to be stopped


Checking = Generator[Request, Run, Result]


class Candidate:
    """Remembers every trial, since each is evidence and none is worth repeating."""

    def __init__(self, problem: Problem[Board], timeout: float) -> None:
        self.problem, self.timeout = problem, timeout
        self.trials: dict[Board, Trial] = {}
        self.hurried: set[Board] = set()  # boards on which it was stopped before the timeout
        self.seconds = 0.0  # that it has run for, in all

    def first_failure(self, seed: int, boards: int) -> Checking[Trial | None]:
        for board in islice(trial_boards(self.problem, seed), boards):
            if (trial := (yield from self.attempt(board))).verdict is not Verdict.RIGHT:
                return trial
        return None

    def attempt(self, board: Board, hurry: bool = False) -> Checking[Trial]:
        """Hurry where a hang is expected: waiting out each one in full would take minutes."""
        if board not in self.trials or (board in self.hurried and not hurry):
            limit = self.patience() if hurry else self.timeout
            run = yield Request(write(board), limit)
            self.trials[board] = Trial(board, self.problem.answer(board), run)
            self.seconds += run.seconds
            self.hurried.discard(board)
            if run.ending is not Ending.EXITED and limit < self.timeout:
                self.hurried.add(board)
        return self.trials[board]

    def patience(self) -> float:
        """Far longer than the program has ever needed to finish."""
        runs = (trial.run for trial in self.trials.values())
        slowest = max((it.seconds for it in runs if it.ending is Ending.EXITED), default=0.2)
        return min(self.timeout, 0.3 + 4 * slowest)
