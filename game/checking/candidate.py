"""The program under test. Checking asks for each run by yielding, and a runner makes it."""

from collections.abc import Generator, Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.boards.writer import write
from game.checking.problem import Problem
from game.checking.trial import Ending, Run, Trial, Verdict
from game.checking.watcher import Recording
from game.core.message import Message, say
from game.core.work import Result
from game.rules.board import Board

TRYING = say("check.trying")
WATCHING_SECONDS = 15  # the watcher stops a program far sooner, unless the program prevents it


class Way(Enum):
    WARM = auto()  # in a process that is kept between boards, if the runner has one
    FRESH = auto()  # in a new process, as on the judge
    WATCHED = auto()  # with its variables recorded, if the runner can


class Request(NamedTuple):
    input: str
    seconds: float  # after which the program is to be stopped
    way: Way
    purpose: Message  # for whoever shows the progress


Checking = Generator[Request, Run, Result]


class Candidate:
    """Remembers every trial, since each is evidence and none is worth repeating."""

    def __init__(self, problem: Problem[Board], timeout: float) -> None:
        self.problem, self.timeout = problem, timeout
        self.trials: dict[Board, Trial] = {}
        self.seconds = 0.0  # that it has run for, in all
        self.purpose = TRYING
        self._way = Way.WARM
        self._hurried: set[Board] = set()  # boards on which it was stopped before the timeout
        self._confirmed: set[Board] = set()

    def first_failure(self, boards: Iterable[Board]) -> Checking[Trial | None]:
        for board in boards:
            trial = yield from self.attempt(board)
            if trial.verdict is not Verdict.RIGHT:
                trial = yield from self.confirm(board)
            if trial.verdict is not Verdict.RIGHT:
                return trial
        return None

    def attempt(self, board: Board, hurry: bool = False) -> Checking[Trial]:
        """Hurry where a hang is expected: waiting out each one in full would take minutes."""
        if board not in self.trials or (board in self._hurried and not hurry):
            yield from self._try(board, self.patience() if hurry else self.timeout, self._way)
        return self.trials[board]

    def confirm(self, board: Board) -> Checking[Trial]:
        """Only a fresh process is believed. If a warm one has differed, none is used again."""
        if board not in self._confirmed:
            warm = None if board in self._hurried else self.trials.get(board)
            fresh = yield from self._try(board, self.timeout, Way.FRESH)
            if warm and (warm.verdict, warm.answer) != (fresh.verdict, fresh.answer):
                self._way = Way.FRESH
        return self.trials[board]

    def watch(self, board: Board) -> Checking[Recording | None]:
        run = yield Request(write(board), WATCHING_SECONDS, Way.WATCHED, self.purpose)
        return run.recording

    def patience(self) -> float:
        """Far longer than the program has ever needed to finish."""
        runs = (trial.run for trial in self.trials.values())
        slowest = max((it.seconds for it in runs if it.ending is Ending.EXITED), default=0.2)
        return min(self.timeout, 0.3 + 4 * slowest)

    def _try(self, board: Board, limit: float, way: Way) -> Checking[Trial]:
        run = yield Request(write(board), limit, way, self.purpose)
        self.trials[board] = Trial(board, self.problem.answer(board), run)
        self.seconds += run.seconds
        self._hurried.discard(board)
        if run.ending is not Ending.EXITED and limit < self.timeout:
            self._hurried.add(board)
        elif way is Way.FRESH:
            self._confirmed.add(board)
        return self.trials[board]
