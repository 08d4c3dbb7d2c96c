"""`check` on whole programs: right ones pass, wrong ones are caught, shrunk and named."""

import shutil
import subprocess
from itertools import islice

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.checking.boards import exposes, prediction, traps, trial_boards
from game.cli.console import spell
from game.core.kinds import KINDS
from game.puzzles import PUZZLES
from tests.checking.students import CORRECT, KNOWN, OTHER_FORMS, UNKNOWN, Student

CATALOGUE = {mistake.key: mistake for kind in KINDS for mistake in PUZZLES[kind].problem.mistakes}

# A full sea offers three first jumps or none, and has no empty cell until one is taken.
FEWEST_JUMPS = {"first_fish": 0, "stops_at_empty": 2, "looks_early": 2, "biggest_fish": 2}


def problem(kind):
    return PUZZLES[kind].problem


def right_answer(board):
    return problem(board.kind).answer(board)


def saved_board(file):
    (level,) = read(file.read_bytes()).levels
    return level.board


def assert_report_is_true(result, command, file):
    board = saved_board(file)
    run = subprocess.run(command, input=write(board), capture_output=True, encoding="ascii")
    assert result.status == 1
    assert problem(board.kind).is_classic(board)
    assert int(run.stdout) != right_answer(board)
    assert f"{write(board)}\nExpected: {right_answer(board)}\nActual:   {run.stdout}" in result.out


def answer_in_this_process(code, board):
    lines, printed = iter(write(board).splitlines()), []
    exec(code, {"input": lambda: next(lines), "print": printed.append})
    return printed[-1]


@pytest.mark.parametrize("student", CORRECT[1:3], ids=lambda student: student.kind)
def test_a_correct_program_passes_without_a_claim_of_proof(check, tmp_path, student):
    file = tmp_path / "failing.txt"
    result = check(student.kind, "--cases", 60, "--save", file, "--", *student.command(tmp_path))
    assert (result.status, result.err) == (0, "")
    assert "on 60 boards" in result.out
    assert "not proof" in result.out
    assert not file.exists()


def test_there_is_a_program_for_every_mistake():
    assert KNOWN.keys() == CATALOGUE.keys()


@pytest.mark.parametrize("key", sorted(KNOWN.keys() - {"endless_search"}))
def test_a_known_mistake_is_caught_shrunk_and_named(check, tmp_path, monkeypatch, key):
    monkeypatch.setattr("game.checking.naming.ROUTINE_BOARDS", 30)  # only to keep the suite short
    student, mistake, file = KNOWN[key], CATALOGUE[key], tmp_path / "failing.txt"
    command = student.command(tmp_path)
    result = check(student.kind, "--save", file, "--", *command)
    assert_report_is_true(result, command, file)
    assert f"Likely mistake: {spell(mistake.name)}." in result.out
    assert spell(mistake.fix) in result.out
    size = problem(student.kind).size
    if student.kind == "teen":
        assert size(saved_board(file))[0] == FEWEST_JUMPS.get(key, 1)
    else:
        assert size(saved_board(file))[:2] <= size(mistake.board)[:2]


def test_an_endless_search_is_reported_as_a_hang_and_named(check, tmp_path):
    result = check("baby", "--timeout", 1.5, "--", *KNOWN["endless_search"].command(tmp_path))
    assert result.status == 1
    assert result.out.startswith("Hang:")
    assert "(2x2, 3 fish)" in result.out
    assert f"Likely mistake: {spell(CATALOGUE['endless_search'].name)}." in result.out


@pytest.mark.parametrize("slip", UNKNOWN)
def test_a_mistake_outside_the_catalogue_is_caught_and_not_named(check, tmp_path, slip):
    student, file = UNKNOWN[slip], tmp_path / "failing.txt"
    command = student.command(tmp_path)
    result = check(student.kind, "--save", file, "--", *command)
    assert_report_is_true(result, command, file)
    assert "Cause unknown" in result.out
    assert "Likely mistake" not in result.out
    assert saved_board(file).side <= 4


@pytest.mark.parametrize(("key", "student"), OTHER_FORMS)
def test_the_other_forms_of_a_mistake_answer_as_real_programs_do(key, student):
    code = compile(student.source, student.program, "exec")
    boards = [board for board in traps(problem(student.kind)) if board.side <= 10]
    answers = [answer_in_this_process(code, board) for board in boards]
    assert answers != [right_answer(board) for board in boards]
    forms = CATALOGUE[key].forms
    assert any(answers == [prediction(form, board) for board in boards] for form in forms)


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_boards_expose_every_form_and_the_rest_follow_the_seed(kind):
    one, again, other = (list(islice(trial_boards(problem(kind), seed), 60)) for seed in (1, 1, 2))
    assert one == again
    assert one[-1] != other[-1]
    assert len(set(one)) == len(one)
    assert all(map(problem(kind).is_classic, one))
    for mistake in PUZZLES[kind].problem.mistakes:
        for form in mistake.forms:
            assert any(exposes(problem(kind), form, board) for board in one[:30]), form


@pytest.mark.skipif(not shutil.which("g++"), reason="no g++")
def test_a_compiled_program_is_named_too(check, tmp_path):
    student = Student("solution.cpp", ("+ c]) continue;", "+ c]) break;"))
    binary = tmp_path / "solution.exe"
    subprocess.run(["g++", "-o", binary, student.hand_in(tmp_path)], check=True)
    result = check("teen", "--", binary)
    assert f"Likely mistake: {spell(CATALOGUE['stops_at_empty'].name)}." in result.out
