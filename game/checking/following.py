"""Has a failing program watched, with some boards that it gets right for comparison."""

from itertools import islice

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial, Verdict
from game.mistakes.divergence import Divergence
from game.problems.problem import random_boards

PROOFS, TRIES = 3, 20


def follow(candidate: Candidate, failure: Trial) -> Checking[Divergence | None]:
    problem, follower = candidate.problem, candidate.explanations.follower
    if failure.verdict is Verdict.ENDLESS:  # looking for proofs would mean waiting out more hangs
        return None
    if not (follower and (recording := (yield from candidate.watch(failure.board)))):
        return None
    good = [*islice(filter(follower.makes_a_good_proof, random_boards(problem, 0)), TRIES)]
    small = sorted((it.board for it in candidate.trials.values() if it.expected), key=problem.size)
    right, ended = [], []
    for board in (*good, *small[:TRIES]):
        trial = yield from candidate.attempt(board, hurry=True)
        right += [board] * (trial.verdict is Verdict.RIGHT)
        ended += [board] * trial.answered
        if len(right) == PROOFS:
            break
    proofs = []
    # A program that is never right may still make the right moves, and only count them wrongly.
    for board in right or ended[:PROOFS]:
        if proof := (yield from candidate.watch(board)):
            proofs.append((board, proof))
    printed = failure.answer if failure.answered else None
    return follower.find_divergence(failure.board, recording, printed, proofs)
