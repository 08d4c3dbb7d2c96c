from itertools import pairwise
from operator import ne

import pytest
from hypothesis import given, settings

from game.boards.reader import read
from game.boards.writer import write
from game.core.catalogue import Catalogue
from game.core.message import LANGUAGES
from game.core.work import finish
from game.files import DiskBundle
from game.mistakes import explanations_of
from game.mistakes.adult.telling import scents_in_sight
from game.mistakes.baby.program import Hunt
from game.mistakes.lesson import lesson_on
from game.problems import GAMES, problem_of
from game.rules.board import beside
from game.screens.mistakes.diagnosis import diagnose
from tests.rules.strategies import as_sea, as_tank, seas, seeded, tanks

CATALOGUE = {mistake.key: mistake for kind in GAMES for mistake in explanations_of(kind).mistakes}
SPELLERS = [Catalogue(DiskBundle(), language).spell for language in LANGUAGES]
every_mistake = pytest.mark.parametrize("mistake", CATALOGUE.values(), ids=CATALOGUE.keys())


def lesson_of(mistake):
    return finish(lesson_on(mistake))


def pauses(beats):
    return [beat for beat in beats if beat.name == "pause"]


def seen(state):
    """What is on the screen, however a program keeps it."""
    if state.kind == "adult":
        return state.sharks, scents_in_sight(state), state.seconds
    return problem_of(state.kind).facts(state)


@every_mistake
def test_a_lesson_shows_what_both_programs_do_and_stops_where_they_first_differ(mistake):
    lesson, wrong = lesson_of(mistake), mistake.forms[0](mistake.board)
    good, bad = (
        [(it.name, seen(believed(it.state))) for it in program.run()]
        for program in (wrong.corrected(), wrong)
    )
    differ = next(step for step, pair in enumerate(zip(good, bad, strict=False)) if ne(*pair))
    for beats, run in (lesson.right, good), (lesson.wrong, bad):
        shown = [seen(beat.state) for beat in pauses(beats)]
        assert (1 if mistake.key == "first_column" else 2) <= len(shown) <= 7
        # The last picture may stop short of its checkpoint. `test_reasons.py` looks at those.
        assert shown[:-1] == [state for _, state in run[: differ + 1]][-len(shown) : -1]
        assert len(pauses(beats[lesson.parting :])) == 1
    assert lesson.right[-1].says != lesson.wrong[-1].says
    assert (lesson.right_answer == lesson.wrong_answer) == (mistake.key == "late_visit")


def believed(state):
    """A baby shark program's state, with the food that the true rules would see in it."""
    return Hunt(state).believed(state) if state.kind == "baby" else state


@every_mistake
def test_a_lesson_is_on_a_legal_board_and_the_baby_shark_swims_a_cell_at_a_time(mistake):
    assert read(write(mistake.board)).levels[0].board == mistake.board
    lesson, side = lesson_of(mistake), mistake.board.side
    for beats in lesson.right, lesson.wrong:
        assert all(0 <= mark.cell < side**2 for beat in beats for mark in beat.marks)
        for before, after in pairwise(beat.state.shark for beat in beats):
            assert mistake.board.kind == "teen" or after in (before, *beside(side, before))


@every_mistake
def test_the_words_fit_in_both_languages(mistake):
    lesson = lesson_of(mistake)
    for spell in SPELLERS:
        assert len(spell(mistake.name)) <= 36
        assert spell(mistake.fix).endswith(".")
        assert spell(mistake.why).endswith(".")
        assert all(len(spell(beat.says)) <= 60 for beat in pauses(lesson.right + lesson.wrong))


def test_the_right_side_moves_in_the_beats_of_auto_play():
    def moving(beats):
        shown = [it for it in beats if it.name in ("bite", "swim", "step", "meal", "grow")]
        return [(it.name, it.act.facts(), it.seconds, it.says, seen(it.state)) for it in shown]

    for key in "clockwise", "straight_line":
        board, lesson = CATALOGUE[key].board, moving(lesson_of(CATALOGUE[key]).right)
        assert lesson and lesson == moving(problem_of(board.kind).steps(board))[: len(lesson)]


def test_the_first_lessons_are_the_straight_line_and_the_fish_behind_a_wall():
    def ways(lesson):
        sides = lesson.right, lesson.wrong
        return [[beat.state.shark for beat in beats if beat.name == "step"] for beats in sides]

    straight, walled = map(lesson_of, explanations_of("baby").mistakes[:2])
    assert ways(straight) == [[3, 4, 5, 2], [1, 2]]
    assert (straight.right_answer, straight.wrong_answer) == (4, 2)
    assert ways(walled) == [[], [1, 3]]
    assert (walled.right_answer, walled.wrong_answer) == (0, 2)


def test_a_fish_that_turns_clockwise_is_seen_to():
    lesson = lesson_of(CATALOGUE["clockwise"])
    right, wrong = (beats[lesson.parting].act.strokes[0] for beats in (lesson.right, lesson.wrong))
    assert (right.turns, wrong.turns) == (2, -2)


def test_an_endless_program_has_no_answer():
    assert lesson_of(CATALOGUE["endless_search"]).wrong_answer is None


def test_a_late_visit_shows_how_often_each_cell_is_queued():
    labels = dict(lesson_of(CATALOGUE["late_visit"]).wrong[-1].marks)
    assert labels == {5: "2", 6: "3", 7: "4", 9: "3", 10: "6", 11: "10", 13: "4", 14: "10"}


def test_a_long_lesson_skips_to_the_meals_that_matter():
    shown = pauses(lesson_of(CATALOGUE["nine_eaten"]).wrong)
    assert [beat.state.size for beat in shown] == [9, 9, 10, 10]
    assert shown[0].state.seconds == shown[0].says.arguments["count"] == 42
    assert shown[-1].state.shark == CATALOGUE["nine_eaten"].board.shark


@settings(seeded, max_examples=25)
@given(seas(sides=(3, 4)).map(as_sea) | tanks().map(as_tank))
def test_any_mistake_that_changes_the_answer_has_a_lesson_on_that_board(board):
    problem = problem_of(board.kind)
    right = problem.answer(board)
    for form in (
        form for mistake in explanations_of(problem.kind).mistakes for form in mistake.forms
    ):
        if (answer := finish(form(board).answer())) not in (right, None):
            for suspect in finish(diagnose(board, answer)):
                lesson = lesson_of(suspect)
                assert (lesson.right_answer, lesson.wrong_answer) == (right, answer)
                good, bad = lesson.right[-1], lesson.wrong[-1]
                assert (good.state, good.says) != (bad.state, bad.says)
