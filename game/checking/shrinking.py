"""Makes a failing board smaller for as long as the program still fails on it in the same way."""

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial
from game.mistakes.program import Form, exposes
from game.rules.board import Board

SHRINKING_SECONDS = 7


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
