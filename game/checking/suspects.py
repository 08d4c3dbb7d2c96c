"""The wrong programs that a failing one is compared with: each form, and each pair of forms."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from game.checking.boards import prediction
from game.checking.mistake import Form, Mistake
from game.checking.problem import Problem
from game.checking.trial import Trial, Verdict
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
    return [Suspect((it,), form) for it in problem.mistakes for form in it.forms]


def pairs(problem: Problem[Board]) -> Iterator[Suspect]:
    for mistakes in combinations(problem.mistakes, 2):
        for one, other in product(*(it.forms for it in mistakes)):
            if both := combined(one, other):
                yield Suspect(mistakes, both, (one, other))


def combined(one: Form[Board], other: Form[Board]) -> Form[Board] | None:
    """A form overrides part of the right program, so a class derived from two has both faults."""
    if not (isinstance(one, type) and isinstance(other, type)):
        return None
    if issubclass(one, other) or issubclass(other, one):
        return None
    return type(f"{one.__name__}And{other.__name__}", (other, one), {})


def fits(form: Form[Board], trial: Trial) -> bool:
    if trial.verdict is Verdict.ENDLESS and form(trial.board).may_time_out():
        return True
    return trial.gave(prediction(form, trial.board)) or not form(trial.board).is_certain()
