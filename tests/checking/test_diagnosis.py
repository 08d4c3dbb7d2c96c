"""`check` on whole programs: right ones pass, wrong ones are caught, shrunk and named."""

import subprocess

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.cli.console import spell
from game.mistakes import explanations_of
from game.problems import GAMES, problem_of
from tests.checking.conftest import needs
from tests.checking.students import CORRECT, KNOWN, PAIRS, UNKNOWN, Student
from tests.shared import long

CATALOGUE = {mistake.key: mistake for kind in GAMES for mistake in explanations_of(kind).mistakes}

FEWEST_JUMPS = {"no_copy": 1, "stops_at_empty": 2}  # a full sea has no empty cell until a jump


def problem(kind):
    return problem_of(kind)


def right_answer(board):
    return problem(board.kind).answer(board)


def saved_board(file):
    (level,) = read(file.read_bytes()).levels
    return level.board


def assert_report_is_true(result, command, file):
    board = saved_board(file)
    run = subprocess.run(command, input=write(board), capture_output=True, encoding="ascii")
    assert result.status == 1
    assert problem(board.kind).in_limits(board)
    assert int(run.stdout) != right_answer(board)
    assert f"{write(board)}\nExpected: {right_answer(board)}\nActual:   {run.stdout}" in result.out


@pytest.mark.parametrize("student", CORRECT[1:3], ids=lambda student: student.kind)
def test_a_correct_program_passes_without_a_claim_of_proof(check, tmp_path, student):
    file = tmp_path / "failing.txt"
    result = check(student.kind, "--cases", 60, "--save", file, "--", *student.command(tmp_path))
    assert (result.status, result.err) == (0, "")
    assert "on 60 boards" in result.out
    assert "not proof" in result.out
    assert not file.exists()


@pytest.mark.parametrize("key", ["straight_line", "nine_eaten", "no_copy", "stops_at_empty"])
def test_a_known_mistake_is_caught_shrunk_and_named(check, tmp_path, monkeypatch, key):
    monkeypatch.setattr("game.checking.causes.ROUTINE_BOARDS", 30)  # only to keep the suite short
    student, mistake, file = KNOWN[key], CATALOGUE[key], tmp_path / "failing.txt"
    command = student.command(tmp_path)
    result = check(student.kind, "--save", file, "--", *command)
    assert_report_is_true(result, command, file)
    assert f"Likely mistake: {spell(mistake.name)}." in result.out
    assert spell(mistake.effect) in result.out and spell(mistake.fix) not in result.out
    size = problem(student.kind).size
    if student.kind == "teen":
        assert size(saved_board(file))[0] == FEWEST_JUMPS[key]
    else:
        assert size(saved_board(file))[:2] <= size(mistake.board)[:2]


def test_an_endless_search_is_reported_as_too_slow_and_named(check, tmp_path):
    result = check("baby", "--timeout", 1.5, "--", *KNOWN["endless_search"].command(tmp_path))
    assert result.status == 1
    assert result.out.startswith("Too slow:")
    assert "(2x2, 3 fish)" in result.out
    assert f"Likely mistake: {spell(CATALOGUE['endless_search'].name)}." in result.out


@long
def test_an_exponential_search_is_named_though_no_answer_is_wrong(check, tmp_path, monkeypatch):
    monkeypatch.setattr("game.checking.counterexample.SHRINKING_SECONDS", 0)
    result = check("baby", "--timeout", 1, "--", *KNOWN["late_visit"].command(tmp_path))
    assert result.status == 1
    assert spell(CATALOGUE["late_visit"].name) in result.out


def test_a_pair_of_mistakes_is_reported_with_both_effects(check, tmp_path):
    keys = "stops_at_empty", "clockwise"
    result = check("teen", "--", *PAIRS[keys].command(tmp_path))
    assert all(spell(CATALOGUE[key].effect) in result.out for key in keys)


@pytest.mark.parametrize("slip", ["grows a meal late", "fish 16 never swims"])
def test_a_mistake_outside_the_catalogue_is_caught_and_not_named(check, tmp_path, slip):
    student, file = UNKNOWN[slip], tmp_path / "failing.txt"
    command = student.command(tmp_path)
    result = check(student.kind, "--save", file, "--", *command)
    assert_report_is_true(result, command, file)
    assert "A contrast: it is right" in result.out
    assert "Likely mistake" not in result.out
    assert saved_board(file).side <= 4


@needs("g++")
def test_a_compiled_program_is_named_too(check, tmp_path):
    student = Student("solution.cpp", ("+ c]) continue;", "+ c]) break;"))
    binary = tmp_path / "solution.exe"
    subprocess.run(["g++", "-o", binary, student.hand_in(tmp_path)], check=True)
    result = check("teen", "--", binary)
    assert f"Likely mistake: {spell(CATALOGUE['stops_at_empty'].name)}." in result.out
