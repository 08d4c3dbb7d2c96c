"""Has a failing program watched, with some boards that it gets right for comparison."""

from itertools import islice

from game.checking.boards import random_boards
from game.checking.candidate import Candidate, Checking
from game.checking.divergence import Divergence
from game.checking.trial import Trial, Verdict

PROOFS, TRIES_FOR_PROOFS = 3, 20


def follow(candidate: Candidate, failure: Trial) -> Checking[Divergence | None]:
    problem, follower = candidate.problem, candidate.problem.follower
    if failure.verdict is Verdict.ENDLESS:  # looking for proofs would mean waiting out more hangs
        return None
    if not (follower and (recording := (yield from candidate.watch(failure.board)))):
        return None
    good = filter(follower.makes_a_good_proof, random_boards(problem, 0))
    small = [it.board for it in candidate.trials.values() if it.expected]
    small.sort(key=problem.size)
    proofs = []
    for board in (*islice(good, TRIES_FOR_PROOFS), *small[:TRIES_FOR_PROOFS]):
        right = (yield from candidate.attempt(board, hurry=True)).verdict is Verdict.RIGHT
        if right and (proof := (yield from candidate.watch(board))):
            proofs.append((board, proof))
            if len(proofs) == PROOFS:
                break
    printed = failure.answer if failure.answered else None
    return follower.find_divergence(failure.board, recording, printed, proofs)
