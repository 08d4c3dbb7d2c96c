"""Recognises a program that prints one number on every board, where several mistakes do that.

No board can tell those apart, so none of them is named, and all are offered.
"""

from itertools import islice
from typing import NamedTuple

from game.checking.candidate import Candidate, Checking
from game.checking.suspects import fits
from game.checking.trial import Trial
from game.core.message import Message, say
from game.mistakes import explanations_of
from game.mistakes.program import Mistake
from game.problems.problem import trial_boards
from game.rules.board import Board

BOARDS_TO_COMPARE = 20


class Sameness(NamedTuple):
    answer: int
    mistakes: tuple[Mistake[Board], ...]

    @property
    def says(self) -> Message:
        return say("check.sameness", answer=self.answer)


def find_sameness(candidate: Candidate, failure: Trial) -> Checking[Sameness | None]:
    problem, answer = candidate.problem, failure.answer
    if answer is None or not all(it.gave(answer) for it in candidate.trials.values()):
        return None
    forms = [(it, form) for it in explanations_of(problem.kind).mistakes for form in it.forms]
    for board in (failure.board, *islice(trial_boards(problem, 0), BOARDS_TO_COMPARE)):
        trial = yield from candidate.attempt(board, hurry=True)
        forms = [(it, form) for it, form in forms if trial.gave(answer) and fits(form, trial)]
        mistakes = {it.key: it for it, _ in forms}
        if len(mistakes) < 2:
            return None
    return Sameness(answer, tuple(mistakes.values()))
