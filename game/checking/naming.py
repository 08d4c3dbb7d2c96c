"""Names the mistake in a failing program, or says nothing. It never guesses.

Every form of every mistake starts as a suspect, and one answer that differs from the program's
clears it. A mistake is named only if it alone is left, having foretold several wrong answers.
"""

from itertools import islice
from typing import NamedTuple

from game.checking.boards import prediction, trial_boards
from game.checking.candidate import Candidate, Checking
from game.checking.mistake import Form, Mistake
from game.checking.trial import Trial, Verdict
from game.rules.board import Board

FAILURES_TO_FORETELL = 4
ROUTINE_BOARDS = 70  # the traps and some random ones, to catch a program that is only similar
ROUTINE_SECONDS = 8
MOST_BOARDS = 1000


Suspects = dict[Form[Board], Mistake[Board]]


class Finding(NamedTuple):
    mistake: Mistake[Board]
    form: Form[Board]
    boards: int  # on which the program and the mistake agreed
    failures: int  # those of them on which both were wrong


def name_mistake(candidate: Candidate, seed: int) -> Checking[Finding | None]:
    problem = candidate.problem
    suspects = {form: mistake for mistake in problem.mistakes for form in mistake.forms}
    for trial in reversed(candidate.trials.values()):  # the failure first: it clears the most
        suspects = consistent(suspects, trial)
    deadline = candidate.seconds + ROUTINE_SECONDS
    for number, board in enumerate(islice(trial_boards(problem, seed), MOST_BOARDS)):
        routine = number < ROUTINE_BOARDS and candidate.seconds < deadline
        unproven = failures(candidate) < FAILURES_TO_FORETELL
        if not suspects or not (routine or unproven or rivals(suspects)):
            break
        foretold = {prediction(form, board) for form in suspects}
        telling = len(foretold) > 1 or (unproven and problem.answer(board) not in foretold)
        if telling or (routine and None not in foretold):  # a hang is too slow for routine
            trial = yield from candidate.attempt(board, hurry=foretold == {None})
            suspects = consistent(suspects, trial)
    if not suspects or rivals(suspects) or failures(candidate) < FAILURES_TO_FORETELL:
        return None
    form, mistake = next(iter(suspects.items()))
    return Finding(mistake, form, len(candidate.trials), failures(candidate))


def consistent(suspects: Suspects, trial: Trial) -> Suspects:
    return {form: it for form, it in suspects.items() if trial.gave(prediction(form, trial.board))}


def rivals(suspects: Suspects) -> bool:
    return len({mistake.key for mistake in suspects.values()}) > 1


def failures(candidate: Candidate) -> int:
    return sum(trial.verdict is not Verdict.RIGHT for trial in candidate.trials.values())
