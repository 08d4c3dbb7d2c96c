"""Wherever a lesson is offered, its last pictures show what its reason says."""

import json
import os
from itertools import islice

import pytest

from game.checking.causes import pairs, singles
from game.core.catalogue import Catalogue
from game.core.dice import Dice
from game.core.work import finish
from game.files import DiskBundle
from game.mistakes import explanations_of
from game.mistakes.lesson import lesson_for, lesson_on
from game.mistakes.program import prediction
from game.mistakes.teen.mistakes import sea
from game.problems import problem_of
from game.problems.baby.cases import aquarium
from game.problems.problem import random_boards
from game.rules.baby import new_board
from game.screens.mistakes.diagnosis import diagnose
from tests.mistakes.adult_pictures import AdultPictures
from tests.mistakes.pictures import BabyPictures, TeenPictures

PICTURES = {"baby": BabyPictures, "teen": TeenPictures, "adult": AdultPictures}
BOARDS, PAIRS = (40, 400) if os.environ.get("CI") else (3, 60)
BABY = problem_of("baby")
# Few random boards make a late visit slow, or move a fish into a lane that has been tried.
RARE = [new_board(12, [9, *[0] * 142, 1]), sea("47 .. 22 / 15 .. .. / .. .. 54")]


def boards(kind):
    problem = problem_of(kind)
    count = min(BOARDS, 15) if kind == "adult" else BOARDS  # each may take 1,000 seconds to play
    traps = islice(problem.traps(), count)
    own = [it.board for it in explanations_of(problem.kind).mistakes]
    return [
        *own,
        *(it for it in RARE if it.kind == kind),
        *traps,
        *islice(random_boards(problem, seed=5), count),
    ]


def checked_lesson(problem, suspect, board):
    """By way of JSON, as from another process."""
    lesson = finish(lesson_for(json.loads(json.dumps(suspect.keys_and_forms)), board))
    if lesson:
        assert PICTURES[board.kind](board, lesson).shows(lesson.why), (suspect, board)
        assert lesson.mistake.key in [it.key for it in suspect.mistakes]
        assert lesson.wrong_answer == prediction(suspect.form, board)
    return lesson


@pytest.mark.parametrize("kind", PICTURES)
def test_every_form_has_a_true_reason_wherever_it_is_wrong_and_every_reason_is_given(kind):
    problem, given = problem_of(kind), set()
    for board in boards(kind):
        answer = problem.answer(board)
        for suspect in singles(problem):
            if lesson := checked_lesson(problem, suspect, board):
                given.add(lesson.why.key)
                assert lesson.wrong_answer != answer or suspect.form(board).may_time_out()
            else:
                assert prediction(suspect.form, board) == answer
    starts = tuple(it.why.key for it in explanations_of(problem.kind).mistakes)
    assert given == {key for key in Catalogue(DiskBundle()).entries if key.startswith(starts)}


@pytest.mark.parametrize("kind", PICTURES)
def test_a_pair_mostly_has_a_lesson_on_one_of_its_halves(kind):
    problem, dice = problem_of(kind), Dice(1)
    count = (
        min(PAIRS, 120) // 2 if kind == "adult" else PAIRS
    )  # each may take 1,000 seconds to play
    suspects, tried = [*pairs(problem)], [it for it in boards(kind) if it.side <= 8]
    cases = [(dice.pick(suspects), dice.pick(tried)) for _ in range(count)]
    failing = [
        (it, board) for it, board in cases if prediction(it.form, board) != problem.answer(board)
    ]
    lessons = [checked_lesson(problem, *case) for case in failing]
    assert lessons.count(None) < 0.25 * len(lessons)


@pytest.mark.parametrize("kind", PICTURES)
def test_the_catalogue_gives_each_mistakes_own_reason(kind):
    for mistake in explanations_of(kind).mistakes:
        lesson = finish(lesson_on(mistake))
        assert lesson.why == mistake.why
        assert PICTURES[kind](mistake.board, lesson).shows(lesson.why), mistake.key


def test_a_pair_that_no_half_accounts_for_has_no_lesson():
    board = sea("15 .. .. / .. .. .. / 21 .. ..")
    pair = [("first_fish", 0), ("unshifted", 0)]  # both spoil the first bite
    assert all(finish(lesson_for([half], board)) for half in pair)
    assert finish(lesson_for(pair, board)) is None


def test_a_program_with_no_search_is_told_of_a_detour_where_every_fish_is_in_reach():
    suspects = finish(diagnose(aquarium("931 000 000"), 2))
    reasons = {it.key: finish(lesson_on(it)).why.key for it in suspects}
    assert reasons == dict.fromkeys(["straight_line", "no_search"], "mistakes.straight_line.why")
