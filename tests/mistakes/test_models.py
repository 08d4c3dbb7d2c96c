from itertools import islice

import pytest

from game.boards.reader import read
from game.core.work import finish
from game.mistakes import explanations_of
from game.mistakes.lesson import lesson_on
from game.mistakes.program import prediction
from game.problems import GAMES, problem_of
from game.problems.baby.cases import aquarium
from game.problems.problem import random_boards
from game.rules import baby
from game.screens.mistakes.diagnosis import diagnose
from tests.shared import CASES, needs_shared


def suspects(board, answer):
    return [mistake.key for mistake in finish(diagnose(board, answer))]


@pytest.mark.parametrize("kind", GAMES)
def test_the_program_that_mistakes_depart_from_is_right(kind):
    problem = problem_of(kind)
    for board in islice(random_boards(problem, seed=7), 100):
        assert finish(
            explanations_of(problem.kind).mistakes[0].forms[0](board).corrected().answer()
        ) == problem.answer(board)


@pytest.mark.parametrize("kind", GAMES)
def test_a_mistake_is_suspected_for_its_own_answer_and_not_for_the_right_one(kind):
    for mistake in explanations_of(kind).mistakes:
        lesson = finish(lesson_on(mistake))
        if lesson.wrong_answer is not None:
            assert mistake.key in suspects(mistake.board, lesson.wrong_answer)
        if len(mistake.forms) == 1:
            assert mistake.key not in suspects(mistake.board, lesson.right_answer)


def test_suspects_on_a_detour():
    tank = aquarium("931 000 000")
    assert suspects(tank, 2) == ["straight_line", "no_search"]
    assert suspects(tank, 3) == []


def test_a_walled_fish_on_the_largest_aquarium_neither_hangs_nor_runs_without_a_pause():
    grid = [0] * 64**2
    grid[0], grid[1], grid[64], grid[-1] = 1, 6, 6, 9
    grid[2000:2010] = [1] * 10
    tank = baby.new_board(64, grid)
    assert sum(1 for _ in diagnose(tank, 0)) > 10 * len(explanations_of("baby").mistakes)
    harmless = suspects(tank, problem_of("baby").answer(tank))
    assert "straight_line" in harmless
    assert "endless_search" not in harmless


@needs_shared
def test_the_judges_samples_catch_what_they_are_known_to():
    def catching(mistake):
        files = sorted((CASES / "published").glob(f"{mistake.board.kind}-sample-*.in"))
        return [
            int(file.stem[-1])
            for file in files
            if prediction(mistake.forms[0], read(file.read_bytes()).levels[0].board)
            != int(file.with_suffix(".out").read_bytes())
        ]

    caught = {
        mistake.key: catching(mistake)
        for kind in ("baby", "teen")
        for mistake in explanations_of(kind).mistakes
    }
    missed = {key for key, samples in caught.items() if not samples}
    assert missed >= {"unreachable", "endless_search", "nine_eaten", "looks_early", "some_endings"}
    assert len(missed) == 9
    assert caught["straight_line"] == [5, 6]
    assert caught["first_found"] == [4]
    assert caught["stops_at_empty"] == [2, 3]


def test_settling_early_never_changes_a_verdict():
    for sea in islice(random_boards(problem_of("teen"), seed=3), 15):
        for form in (
            form for mistake in explanations_of("teen").mistakes for form in mistake.forms
        ):
            answer = prediction(form, sea)
            verdicts = [
                finish(form(sea).gives(guess)) for guess in (answer - 1, answer, answer + 1)
            ]
            assert verdicts == [False, True, False]


def test_a_search_that_runs_too_long_gives_no_answer(monkeypatch):
    sea = explanations_of("teen").mistakes[0].board
    assert "no_copy" in suspects(sea, 3)
    monkeypatch.setattr("game.mistakes.teen.program.MOST_CHECKPOINTS", 3)
    assert "no_copy" not in suspects(sea, 3)
