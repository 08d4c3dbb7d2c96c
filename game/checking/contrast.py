"""Finds a board one small change from a failing one, on which the program is right."""

from typing import NamedTuple

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial, Verdict
from game.core.message import Message
from game.rules.board import Board

CONTRAST_SECONDS = 6


class Contrast(NamedTuple):
    board: Board
    change: Message
    answer: int


def find_contrast(candidate: Candidate, failure: Trial) -> Checking[Contrast | None]:
    if failure.verdict is Verdict.ENDLESS and candidate.patience() > CONTRAST_SECONDS / 4:
        return None  # it is slow on many boards, and would be on all that are like this one
    problem, size = candidate.problem, candidate.problem.size(failure.board)
    near = [Contrast(it, says, problem.answer(it)) for it, says in problem.changes(failure.board)]

    def dullness(contrast: Contrast) -> tuple[bool, bool, bool]:
        """A change tells most if the program acts as though it were made, or if it should not
        matter at all. It tells least if it leaves the program less to do."""
        less = problem.size(contrast.board)[0] < size[0]
        return contrast.answer != failure.answer, contrast.answer != failure.expected, less

    deadline = candidate.seconds + CONTRAST_SECONDS
    for contrast in sorted(near, key=dullness):
        if candidate.seconds > min(deadline, candidate.deadline):
            break
        if (yield from candidate.attempt(contrast.board, hurry=True)).verdict is Verdict.RIGHT:
            return contrast
    return None
