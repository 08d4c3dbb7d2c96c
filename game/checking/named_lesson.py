"""The lesson on a mistake that `check` has named, set on the board that the program failed."""

from collections.abc import Iterable

from game.checking.lesson import Lesson, as_lesson, compare
from game.checking.problem import Problem
from game.checking.program import Program
from game.checking.suspects import combined
from game.core.work import Work
from game.rules.board import Board


def lesson_for(
    problem: Problem[Board], keys_and_forms: Iterable[tuple[str, int]], board: Board
) -> Work[Lesson | None]:
    """Of a pair it shows one mistake. None if no mistake alone accounts for what happens here."""
    catalogue = {it.key: it for it in problem.mistakes}
    halves = [
        catalogue[key]._replace(forms=(catalogue[key].forms[index],), board=board)
        for key, index in keys_and_forms
    ]
    forms = [it.forms[0] for it in halves]
    form = forms[0] if len(forms) == 1 else combined(*forms)
    if not form:
        return None
    right, wrong = (yield from problem.puzzle.answer(board)), (yield from form(board).answer())
    if right == wrong and not form(board).may_time_out():
        return None

    # A half that gives the wrong answer by itself explains more than one that merely acts first.
    difference, acts_first = (yield from first_difference(form(board))), None
    for half in halves:
        alone = half.forms[0]
        if found := (yield from compare(alone, board)):
            lesson = as_lesson(half, found, right, wrong)
            if right != wrong == (yield from alone(board).answer()):
                return lesson
            if difference == (yield from first_difference(alone(board))):
                acts_first = lesson
    return acts_first


def first_difference(wrong: Program[Board]) -> Work[object]:
    """What is seen where it parts from the rule. A pair can be run, but cannot tell its beats."""
    right = wrong.corrected()
    for good, bad in zip(right.run(), wrong.run(), strict=True):
        seen = (good.name, right.look(good.state)), (bad.name, wrong.look(bad.state))
        if seen[0] != seen[1]:
            return seen
        yield
    return None
