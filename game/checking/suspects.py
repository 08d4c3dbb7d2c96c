"""The wrong programs that a failing one is compared with: each form, and each pair of forms."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from game.checking.trial import Trial, Verdict
from game.mistakes import explanations_of
from game.mistakes.program import Form, Mistake, combined, prediction
from game.problems.problem import Problem
from game.rules.board import Board


class Suspect(NamedTuple):
    mistakes: tuple[Mistake[Board], ...]
    form: Form[Board]
    halves: tuple[Form[Board], ...] = ()  # of a pair

    @property
    def keys_and_forms(self) -> tuple[tuple[str, int], ...]:
        forms = zip(self.mistakes, self.halves or (self.form,), strict=True)
        return tuple((mistake.key, mistake.forms.index(form)) for mistake, form in forms)


def singles(problem: Problem[Board]) -> list[Suspect]:
    return [
        Suspect((it,), form) for it in explanations_of(problem.kind).mistakes for form in it.forms
    ]


def pairs(problem: Problem[Board]) -> Iterator[Suspect]:
    for mistakes in combinations(explanations_of(problem.kind).mistakes, 2):
        for one, other in product(*(it.forms for it in mistakes)):
            if both := combined(one, other):
                yield Suspect(mistakes, both, (one, other))


def fits(form: Form[Board], trial: Trial) -> bool:
    if trial.verdict is Verdict.ENDLESS and form(trial.board).may_time_out():
        return True
    return trial.gave(prediction(form, trial.board)) or not form(trial.board).is_certain()
