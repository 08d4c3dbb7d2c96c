"""Students' programs get the right name, or none."""

import os

import pytest

from game.boards.reader import read
from game.checking.causes import pairs
from game.checking.trial import Ending, Run
from game.mistakes import explanations_of
from game.mistakes.program import prediction
from game.problems import GAMES, problem_of
from tests.checking.students import (
    CORRECT,
    KNOWN,
    LEVELS,
    NEVER_MARKED,
    OTHER_FORMS,
    PAIRS,
    UNKNOWN,
    Student,
)
from tests.mistakes.bench import TIMEOUT, answers, named, runner

CATALOGUE = {mistake.key: mistake for kind in GAMES for mistake in explanations_of(kind).mistakes}


def leave_to_ci(kind):
    if kind == "adult" and not os.environ.get("CI"):
        pytest.skip("wrong programs often play all 1,000 seconds, so this is left to CI")


def name(student):
    return named(student.kind, runner(student))


@pytest.fixture
def short_routine(monkeypatch):
    monkeypatch.setattr("game.checking.causes.ROUTINE_BOARDS", 20)  # only to keep the suite short


def small_traps(kind):
    small = [board for board in problem_of(kind).traps() if board.side <= 10]
    return small[:12] if kind == "adult" else small  # the rest run for 1,000 seconds


def test_there_is_a_program_for_every_mistake():
    assert KNOWN.keys() == CATALOGUE.keys()


@pytest.mark.parametrize("student", CORRECT, ids=lambda student: student.program)
def test_the_programs_that_students_depart_from_are_right(student):
    boards, problem = small_traps(student.kind), problem_of(student.kind)
    assert answers(student, boards) == list(map(problem.answer, boards))


# An endless loop has to be stopped from outside, so `test_diagnosis.py` has that one. Sharks
# that never meet give -1 on every board, which `test_adult.py` has.
@pytest.mark.parametrize("key", sorted(KNOWN.keys() - {"endless_search", "one_at_a_time"}))
def test_a_known_mistake_is_named_alone(short_routine, key):
    assert name(KNOWN[key]) == (key,)


@pytest.mark.parametrize("keys", PAIRS, ids=" and ".join)
def test_a_pair_of_mistakes_is_named(keys):
    leave_to_ci(PAIRS[keys].kind)
    assert name(PAIRS[keys]) == keys


@pytest.mark.parametrize("slip", UNKNOWN)
def test_a_mistake_outside_the_catalogue_is_caught_and_not_named(slip):
    leave_to_ci(UNKNOWN[slip].kind)
    assert name(UNKNOWN[slip]) == ()


@pytest.mark.parametrize(("key", "student"), OTHER_FORMS)
def test_the_other_forms_of_a_mistake_answer_as_real_programs_do(key, student):
    leave_to_ci(student.kind)
    boards = small_traps(student.kind)
    given = answers(student, boards)
    assert given != list(map(problem_of(student.kind).answer, boards))
    assert any(given == [prediction(form, it) for it in boards] for form in CATALOGUE[key].forms)


@pytest.mark.parametrize("student", [KNOWN["late_visit"], Student(LEVELS, NEVER_MARKED)])
def test_an_exponential_search_is_named_after_a_few_hurried_waits(student):
    requests = []
    assert named("baby", runner(student), requests) == ("late_visit",)
    waits = [request.seconds for request, run in requests if run.ending is Ending.HUNG]
    assert 1 <= len(waits) <= 3
    assert max(waits) < TIMEOUT


@pytest.mark.parametrize(
    "too_slow",
    [lambda tank: True, lambda tank: sum(map(bool, tank.grid)) > 100, lambda tank: tank.side > 12],
    ids=["always", "with many fish", "on any large board"],
)
def test_other_slow_programs_are_not_taken_for_exponential(too_slow):
    def run(given):
        tank = read(given).levels[0].board
        if too_slow(tank):
            return Run(Ending.HUNG, 0, "", "", 0)
        return Run(Ending.EXITED, 0, str(problem_of("baby").answer(tank)), "", 0)

    assert named("baby", run) == ()


@pytest.mark.parametrize("kind", GAMES)
def test_every_pair_of_forms_runs_and_nearly_all_are_wrong_somewhere(kind):
    problem = problem_of(kind)
    boards = small_traps(kind)[1:20:4]
    leave_to_ci(kind)
    right = list(map(problem.answer, boards))
    wrong = [[prediction(it.form, board) for board in boards] != right for it in pairs(problem)]
    assert sum(wrong) > 0.9 * len(wrong)
