"""Names the mistake in a failing program, or two of them, or says nothing. It never guesses.

Every form of every mistake starts as a suspect, and one answer that differs from the program's
clears it. A mistake is named only if it alone is left, having foretold several wrong answers.
Pairs of mistakes become suspects only when every single one has been cleared.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.checking.candidate import Candidate, Checking
from game.checking.suspects import Suspect, fits, pairs, singles
from game.checking.trial import Trial, Verdict
from game.mistakes.program import Form, Mistake, combined, prediction
from game.problems.problem import trial_boards
from game.rules.board import Board

FAILURES_TO_FORETELL = 4
TIME_OUTS_TO_FORETELL = 2  # of a program that is right but slow: each is a wait
BOARDS_FOR_EACH_HALF = 2  # of a pair, which the other half alone does not explain
ROUTINE_BOARDS = 70  # the traps and some random ones, to catch a program that is only similar
ROUTINE_SECONDS = 8
MOST_BOARDS = 400


class Finding(NamedTuple):
    mistakes: tuple[Mistake[Board], ...]  # one, or two
    boards: int  # on which the program and the form agreed
    failures: int  # those of them on which both were wrong
    keys_and_forms: tuple[tuple[str, int], ...]  # which form of each

    @property
    def form(self) -> Form[Board] | None:
        """A program with all of them."""
        pairs = zip(self.mistakes, self.keys_and_forms, strict=True)
        forms = [mistake.forms[index] for mistake, (_, index) in pairs]
        return combined(*forms) if len(forms) > 1 else forms[0]


def name_mistake(candidate: Candidate, seed: int) -> Checking[Finding | None]:
    problem, deadline = candidate.problem, candidate.seconds + ROUTINE_SECONDS
    left = yield from narrow(candidate, singles(problem), seed, deadline)
    left = left or (yield from narrow(candidate, pairs(problem), seed, deadline))
    if not left or rivals(left) or not proven(left[0], candidate):
        return None
    named, boards, failed = left[0], len(candidate.trials), len(failures(candidate))
    return Finding(named.mistakes, boards, failed, named.keys_and_forms)


def narrow(
    candidate: Candidate, suspects: Iterable[Suspect], seed: int, deadline: float
) -> Checking[list[Suspect]]:
    """Runs the program until the suspects are cleared, or one is proven, or the boards run out."""
    problem, left = candidate.problem, list(suspects)
    # Small boards are quick to foretell, and of those the failures clear the most.
    known = sorted(candidate.trials.values(), key=lambda it: it.verdict is Verdict.RIGHT)
    for trial in sorted(known, key=lambda it: (problem.size(it.board)[0], it.board.side)):
        left = consistent(left, trial)
    sure = bool(left) and proven(left[0], candidate)
    for number, board in enumerate(islice(trial_boards(problem, seed), MOST_BOARDS)):
        routine = number < ROUTINE_BOARDS and candidate.seconds < deadline
        if not left or not (routine or not sure or rivals(left)):
            break
        if candidate.seconds > candidate.deadline:
            break
        if board in candidate.trials:
            continue
        foretold = [prediction(it.form, board) for it in left]
        slow = [it.form(board).may_time_out() for it in left]
        telling = len({*foretold}) > 1 or (not sure and problem.answer(board) not in foretold)
        if telling or (routine and None not in foretold and not all(slow)):  # waits are not routine
            swamped = (None, True) in zip(foretold, slow, strict=True)
            hurry = {*foretold} == {None} or swamped or (any(slow) and not rivals(left))
            trial = yield from candidate.attempt(board, hurry=hurry)
            leader, left = left[0], consistent(left, trial)
            if left and (not sure or left[0] is not leader):
                sure = proven(left[0], candidate)
    return left


def consistent(suspects: list[Suspect], trial: Trial) -> list[Suspect]:
    return [it for it in suspects if fits(it.form, trial)]


def rivals(suspects: list[Suspect]) -> bool:
    return len({tuple(mistake.key for mistake in it.mistakes) for it in suspects}) > 1


def failures(candidate: Candidate) -> list[Trial]:
    return [trial for trial in candidate.trials.values() if trial.verdict is not Verdict.RIGHT]


def proven(suspect: Suspect, candidate: Candidate) -> bool:
    """Whether a suspect that fits every trial has foretold enough to be believed."""
    form, failed = suspect.form, failures(candidate)
    # A time-out that it merely allowed is no evidence: any slow program has those.
    foretold = [it for it in failed if it.gave(prediction(form, it.board))]
    waits = [it for it in foretold if it.gave(None) and form(it.board).may_time_out()]
    if len(foretold) < FAILURES_TO_FORETELL and len(waits) < TIME_OUTS_TO_FORETELL:
        return False
    return all(
        sum(not fits(half, it) for it in foretold) >= BOARDS_FOR_EACH_HALF
        for half in suspect.halves
    )
