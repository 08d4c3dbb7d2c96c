"""A verdict is what the unchanged program does in a new process, run as the judge runs it."""

import json
import shutil
import subprocess
import sys
from itertools import islice

import pytest

from game.boards.writer import write
from game.checking.languages import time_limit
from game.problems import problem_of
from tests.checking.conftest import needs
from tests.checking.habits import HABITS, cpp
from tests.checking.students import LEVELS, Student
from tests.shared import CASES, long, needs_shared

BOARDS = 3
TOOLS = {"py": sys.executable, "java": "javac", "cpp": "g++", "js": "node"}
BUILD = {
    "java": "javac -encoding UTF-8 Main.java",
    "cpp": "g++ Main.cpp -o Main -O2 -Wall -lm -std=gnu++17 -DONLINE_JUDGE -DBOJ",
}
RUN = {
    "py": f"'{sys.executable}' -I -S -W ignore ../Main.py",
    "java": "java -Xss512m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp .. Main",
    "cpp": "../Main",
    "js": "node --stack-size=65536 ../Main.js",
}


def plain_verdict(habit, folder):
    """By the judge's own commands, with none of the checker's code."""
    (folder / f"Main.{habit.suffix}").write_text(habit.source, encoding="utf-8")
    if subprocess.run(BUILD.get(habit.suffix, "true"), shell=True, cwd=folder).returncode:
        return "compile-error"
    baby = problem_of("baby")
    for number, board in enumerate(islice(baby.traps(), BOARDS)):
        (empty := folder / str(number)).mkdir()
        command = f"ulimit -s 524288; {RUN[habit.suffix]}"
        run = subprocess.run(
            command, shell=True, cwd=empty, input=write(board), capture_output=True, text=True
        )
        if run.returncode:
            return "crash"
        if run.stdout.rstrip() != (answer := str(baby.answer(board))):
            printed = run.stdout.split()
            return "extra-output" if answer in printed else "wrong" if printed else "no-output"
    return "pass"


@pytest.mark.skipif(sys.platform != "linux", reason="the judge's commands are for Linux")
@pytest.mark.parametrize(
    "habit", [pytest.param(it, id=it.name, marks=needs(TOOLS[it.suffix])) for it in HABITS]
)
def test_check_agrees_with_plain_processes(check, hand_in, tmp_path_factory, no_explaining, habit):
    found = check("baby", hand_in(habit.name, habit.source), "--json", "--cases", BOARDS).json
    plain = plain_verdict(habit, tmp_path_factory.mktemp("plain"))
    assert found["verdict"] == plain == habit.verdict
    assert found["local_files"] == []


@long
@needs_shared
def test_the_outside_programs_get_their_verdicts(check, no_explaining):
    verdicts = json.loads((CASES / "verdicts.json").read_bytes())
    found = {
        name: check(CASES / "verdicts" / name, "--json", "--cases", 55).json["verdict"]
        for name in verdicts
    }
    assert found == verdicts


@needs("clang++")
def test_clang_forgives_what_the_judges_gcc_does(check, hand_in, tmp_path, monkeypatch):
    which = shutil.which
    monkeypatch.setattr("shutil.which", lambda name: which("clang++" if name == "g++" else name))
    habit = cpp("narrows", "pass", "register int two = 2; int ends[] = {0, sizeof(n) + n};")
    found = check("baby", hand_in(habit.name, habit.source), "--json", "--cases", 1).json
    assert found["verdict"] == "pass" and found["tool"].startswith("Clang 1")


@pytest.mark.parametrize(
    ("kind", "language", "judge", "allowed"),
    [
        ("baby", "cpp", 2, 4),
        ("baby", "java", 5, 9),
        ("baby", "python", 8, 9),
        ("teen", "java", 1, 2),
        ("teen", "python", 1, 4),
        ("adult", "c", 1, 2),
        ("adult", "java", 3, 6),
        ("adult", "javascript", 5, 9),
        ("adult", "", 1, 9),
    ],
)
def test_the_limit_follows_the_problem_and_the_language(kind, language, judge, allowed):
    assert time_limit(problem_of(kind), language) == (judge, allowed)
    assert time_limit(problem_of(kind), language, 0.5) == (judge, 0.5)


def busy_teen(seconds):
    busy = f"while (clock() < {seconds} * CLOCKS_PER_SEC) {{}}"
    return (
        "#include <ctime>\n"
        + Student("solution.cpp", ("Sea sea = {};", f"{busy}\nSea sea = {{}};")).source
    )


@needs("g++")
def test_inside_the_margin_it_passes_with_its_time(check, hand_in, no_explaining):
    result = check("teen", hand_in("a.cpp", busy_teen(1.3)), "--cases", 1)
    assert result.status == 0
    assert "Its slowest board took 1." in result.out and "the judge allows 1 s" in result.out


@needs("g++")
def test_past_the_margin_it_is_too_slow(check, hand_in, no_explaining):
    result = check("teen", hand_in("a.cpp", busy_teen(2.5)), "--cases", 1)
    assert result.out.startswith("Too slow: the program had not finished after 2 s")


def test_a_board_that_only_seemed_to_hang_is_no_fault(check, hand_in, no_explaining):
    naps = ("print(answer)", "__import__('time').sleep(0.8)\nprint(answer)")
    assert check("baby", hand_in("a.py", Student(LEVELS, naps).source), "--cases", 1).status == 0
