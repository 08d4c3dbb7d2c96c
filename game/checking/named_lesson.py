"""The lesson on a mistake that `check` has named, set on the board that the program failed."""

from collections.abc import Iterable

from game.checking.lesson import Lesson, as_lesson, compare
from game.checking.problem import Problem
from game.checking.program import Parting, Program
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
    if not (form and (whole := (yield from compare(form, board)))):
        return None
    right, wrong = (yield from problem.puzzle.answer(board)), (yield from form(board).answer())
    if right == wrong and not form(board).may_time_out():
        return None
    if len(halves) == 1:
        return as_lesson(halves[0], whole, right, wrong)

    # A half that gives the wrong answer by itself explains more than one that merely acts first.
    program, acts_first = form(board), None
    for half in halves:
        if found := (yield from compare(half.forms[0], board)):
            lesson = as_lesson(half, found, right, wrong)
            if right != wrong == (yield from half.forms[0](board).answer()):
                return lesson
            if seen(program, found.parting) == seen(program, whole.parting):
                acts_first = lesson
    return acts_first


def seen(program: Program[Board], parting: Parting[Board]) -> object:
    return [(program.look(it.state), it.answer) for it in (parting.right, parting.wrong)]
