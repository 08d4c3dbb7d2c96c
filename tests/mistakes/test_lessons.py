from itertools import pairwise

import pytest
from hypothesis import given, settings

from game.boards.reader import read
from game.boards.writer import write
from game.core.catalogue import LANGUAGES, Catalogue
from game.core.kinds import KINDS
from game.core.work import finish
from game.files import DiskBundle
from game.mistakes import diagnose, mistakes
from game.puzzles import puzzle_of
from game.solvers.baby import neighbours
from tests.rules.strategies import as_sea, as_tank, seas, seeded, tanks

CATALOGUE = {mistake.key: mistake for kind in KINDS for mistake in mistakes(kind)}
SPELLERS = [Catalogue(DiskBundle(), language).spell for language in LANGUAGES]
every_mistake = pytest.mark.parametrize("mistake", CATALOGUE.values(), ids=CATALOGUE.keys())


@every_mistake
def test_a_lesson_stops_at_the_first_difference_and_the_answers_differ(mistake):
    *common, last = (lesson := finish(mistake.lesson())).steps
    assert 1 <= len(common) <= 6
    assert all(step.right == step.wrong for step in common)
    assert last.right.says != last.wrong.says
    assert lesson.right_answer != lesson.wrong_answer


@every_mistake
def test_a_lesson_is_on_a_legal_board_and_each_path_leads_to_the_shark(mistake):
    assert read(write(mistake.board)).levels[0].board == mistake.board
    for scenes in zip(*finish(mistake.lesson()).steps, strict=True):
        assert scenes[0].path == ()
        for before, after in pairwise(scenes):
            way, side = (before.state.shark, *after.path), after.state.side
            assert way[-1] == after.state.shark
            assert all(0 <= cell < side**2 for cell in after.marks)
            if mistake.board.kind == "baby":
                assert all(there in neighbours(side, here) for here, there in pairwise(way))
                assert after.state.grid[after.state.shark] == 0


@every_mistake
def test_the_words_fit_in_both_languages(mistake):
    lesson = finish(mistake.lesson())
    for spell in SPELLERS:
        assert len(spell(mistake.name)) <= 36
        assert spell(mistake.fix).endswith(".")
        assert spell(lesson.why).endswith(".")
        assert all(len(spell(scene.says)) <= 60 for step in lesson.steps for scene in step)


def test_the_first_lessons_are_the_straight_line_and_the_fish_behind_a_wall():
    straight, walled = (finish(mistake.lesson()) for mistake in mistakes("baby")[:2])
    assert [scene.path for scene in straight.steps[-1]] == [(3, 4, 5, 2), (1, 2)]
    assert (straight.right_answer, straight.wrong_answer) == (4, 2)
    assert [scene.path for scene in walled.steps[-1]] == [(), (1, 3)]
    assert (walled.right_answer, walled.wrong_answer) == (0, 2)


def test_an_endless_program_has_no_answer():
    assert finish(CATALOGUE["endless_search"].lesson()).wrong_answer is None


def test_a_long_lesson_skips_to_the_meals_that_matter():
    steps = finish(CATALOGUE["nine_eaten"].lesson()).steps
    assert [step.wrong.state.size for step in steps] == [9, 9, 10, 10]
    assert steps[0].right.state.seconds == steps[0].right.says.arguments["count"] == 42
    assert steps[-1].wrong.state.shark == CATALOGUE["nine_eaten"].board.shark


@settings(seeded, max_examples=25)
@given(seas(sides=(3, 4)).map(as_sea) | tanks().map(as_tank))
def test_any_mistake_that_changes_the_answer_has_a_lesson_on_that_board(board):
    right = finish(puzzle_of(board.kind).answer(board))
    for form in (form for mistake in mistakes(board.kind) for form in mistake.forms):
        if (answer := finish(form(board).answer())) not in (right, None):
            for suspect in finish(diagnose(board, answer)):
                lesson = finish(suspect.lesson())
                assert (lesson.right_answer, lesson.wrong_answer) == (right, answer)
                assert lesson.steps[-1].right != lesson.steps[-1].wrong
