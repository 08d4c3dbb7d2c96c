"""A right and a wrong program side by side, up to where they first differ."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from game.core.message import say
from game.core.work import Work
from game.mistakes import explanations_of
from game.mistakes.program import Beats, Form, Lesson, Mistake, Parting, Program, combined
from game.rules.board import Board

MOST_IN_COMMON = 6  # checkpoints
AFTER_A_SKIP = 3


class Comparison(NamedTuple):
    parting: Parting[Board]
    common: Beats
    right: Beats  # after those
    wrong: Beats


def compare(form: Form[Board], board: Board) -> Work[Comparison | None]:
    """None if the wrong program does just what the right one does on this board."""
    wrong = form(board)
    right, before, count = wrong.corrected(), board, 0
    agreed: deque[Beats] = deque(maxlen=MOST_IN_COMMON)
    for good, bad in zip(right.run(), wrong.run(), strict=True):
        if (good.name, right.look(good.state)) != (bad.name, wrong.look(bad.state)):
            parting = Parting(board, before, good, bad)
            ends = wrong.tell_last(parting, astray=False), wrong.tell_last(parting, astray=True)
            return Comparison(parting, beginning(list(agreed), count), *ends)
        agreed.append(right.tell(before, good))
        before, count = good.state, count + 1
        yield
    return None


def lesson_on(mistake: Mistake[Board]) -> Work[Lesson]:
    """The mistake's first form on its own board."""
    form, board = mistake.forms[0], mistake.board
    if not (found := (yield from compare(form, board))):
        raise ValueError("the two programs never differ on this board")
    answers = yield from both_answers(form, board)
    return as_lesson(mistake, found, *answers)


def both_answers(form: Form[Board], board: Board) -> Work[tuple[int, int | None]]:
    right = yield from form(board).corrected().answer()
    assert right is not None
    return right, (yield from form(board).answer())


def as_lesson(
    mistake: Mistake[Board], found: Comparison, right_answer: int, wrong_answer: int | None
) -> Lesson:
    parting, common, right, wrong = found
    return Lesson(
        common + right,
        common + wrong,
        len(common),
        right_answer,
        wrong_answer,
        why=mistake.why_at(parting),
        mistake=mistake,
    )


def beginning(latest: list[Beats], count: int) -> Beats:
    """A long common beginning gives way to one pause that says how much was skipped."""
    if count > MOST_IN_COMMON:
        skipped, *latest = latest[-AFTER_A_SKIP:]
        says = say("mistakes.skipped", count=count - AFTER_A_SKIP)
        latest.insert(0, [skipped[-1]._replace(says=says, marks=())])
    return [beat for told in latest for beat in told]


def lesson_for(keys_and_forms: Iterable[tuple[str, int]], board: Board) -> Work[Lesson | None]:
    """Of a pair it shows one mistake. None if no mistake alone accounts for what happens here."""
    catalogue = {it.key: it for it in explanations_of(board.kind).mistakes}
    halves = [
        catalogue[key]._replace(forms=(catalogue[key].forms[index],), board=board)
        for key, index in keys_and_forms
    ]
    forms = [it.forms[0] for it in halves]
    form = forms[0] if len(forms) == 1 else combined(*forms)
    if not form:
        return None
    right, wrong = yield from both_answers(form, board)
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


def mistakes_giving(board: Board, answer: int, is_right: bool) -> Work[list[Mistake[Board]]]:
    """Each with its lesson set on this board, unless the board is one that misses them."""
    found = []
    for mistake in explanations_of(board.kind).mistakes:
        for form in mistake.forms:
            if (yield from form(board).gives(answer)):
                found.append(mistake if is_right else mistake._replace(forms=(form,), board=board))
                break
    return found
