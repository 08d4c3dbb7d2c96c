"""Makes a failing board as small as it can be, and finds one beside it that passes."""

from typing import NamedTuple

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial, Verdict
from game.core.message import Message
from game.mistakes.program import Form, exposes
from game.rules.board import Board

SHRINKING_SECONDS = 7

CONTRAST_SECONDS = 6


def shrink(candidate: Candidate, failure: Trial, form: Form[Board] | None) -> Checking[Trial]:
    """If the mistake's `form` is known, it spares us the boards that the program would pass."""
    problem, verdict = candidate.problem, failure.verdict
    deadline = min(candidate.seconds + SHRINKING_SECONDS, candidate.deadline)

    def step(trial: Trial) -> Checking[Trial | None]:
        for board in problem.smaller(trial.board):
            if candidate.seconds > deadline:
                break
            if form and not exposes(problem, form, board):
                continue
            attempt = yield from candidate.attempt(board, hurry=True)
            if attempt.verdict is verdict:
                return attempt
        return None

    alike = [trial for trial in candidate.trials.values() if trial.verdict is verdict]
    smallest = min(alike, key=lambda trial: problem.size(trial.board))
    while smaller := (yield from step(smallest)):
        smallest = smaller
    return smallest


class Contrast(NamedTuple):
    board: Board
    change: Message
    answer: int


def find_contrast(candidate: Candidate, failure: Trial) -> Checking[Contrast | None]:
    if failure.verdict is Verdict.ENDLESS and candidate.hurried_timeout() > CONTRAST_SECONDS / 4:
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
