"""Makes a failing board smaller for as long as the program still fails on it in the same way."""

import time

from game.checking.boards import classic, exposes
from game.checking.candidate import Candidate, Trial, Verdict
from game.mistakes.mistake import Form

SHRINKING_SECONDS = 7


def shrink(candidate: Candidate, failure: Trial, form: Form | None) -> Trial:
    """If the mistake's `form` is known, it spares us the boards that the program would pass."""
    boards, verdict = classic(failure.board.kind), failure.verdict
    deadline = time.monotonic() + SHRINKING_SECONDS

    def step(trial: Trial) -> Trial | None:
        for board in boards.smaller(trial.board):
            if time.monotonic() > deadline:
                break
            if form and not exposes(form, board):
                continue
            attempt = candidate.attempt(board, hurry=True)
            if attempt.verdict is verdict:
                return attempt
        return None

    alike = [trial for trial in candidate.trials.values() if trial.verdict is verdict]
    smallest = min(alike, key=lambda trial: boards.size(trial.board))
    while smaller := step(smallest):
        smallest = smaller
    if verdict is Verdict.ENDLESS:  # only a hang that lasts the whole timeout is reported
        smallest = candidate.attempt(smallest.board)
    return smallest if smallest.verdict is verdict else failure
