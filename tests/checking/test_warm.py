"""A process that is kept between boards gives each of them a fresh start."""

from contextlib import closing
from itertools import islice

import pytest

from game.checking.candidate import Request, RunMode
from game.checking.languages import language_of
from game.checking.trial import Ending
from game.problems import problem_of
from game.runners.languages import BUILDERS
from game.runners.runner import Runner
from tests.checking.conftest import needs
from tests.checking.students import LEVELS, Student

# Each prints its input, how often it has run, and its process. A 0 makes it hang.
PYTHON = """
import builtins, os, sys, threading
builtins.runs = getattr(builtins, "runs", 0) + 1
number = int(open(0).read())
while not number: pass
threading.Thread(target=print, args=(number, runs, os.getppid())).start()
sys.exit(number == 9)
"""
JAVA = """
public class Count {
    static int runs;
    public static void main(String[] arguments) {
        int number = new java.util.Scanner(System.in).nextInt();
        while (number == 0) {}
        new Thread(() -> {
            System.out.println(number + " " + ++runs + " " + ProcessHandle.current().pid());
        }).start();
        if (number == 9) throw new Error();
    }
}
"""


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", PYTHON),
        pytest.param(".java", JAVA, marks=needs("javac")),
    ],
    ids=["Python", "Java"],
)
def test_one_process_serves_every_board_until_one_hangs(tmp_path, suffix, source):
    built = BUILDERS[language_of(suffix).id](source, tmp_path)
    with closing(Runner(built, tmp_path, 1)) as runner:
        asked = ("7", 30), ("9", 30), ("0", 0.3), ("7", 30)
        first, second, hung, again = (runner.run(Request(*it, RunMode.WARM, None)) for it in asked)
        fresh = runner.run(Request("9", 30, RunMode.FRESH, None))
    host = first.output.split()[2]
    assert (first.status, first.output.split(), first.warm) == (0, ["7", "1", host], True)
    assert (second.status, second.warm) == (1, True)
    assert hung.ending is Ending.HUNG
    assert (again.status, again.output.split()[:2]) == (0, ["7", "1"])
    assert (fresh.status, fresh.output.split()[:2], fresh.warm) == (1, ["9", "1"], False)
    assert host not in fresh.output.split() + again.output.split()


@pytest.fixture
def one_trap(monkeypatch):
    """So that a short check reaches the boards that may be warm."""
    baby = problem_of("baby")
    few = baby._replace(traps=lambda: islice(baby.traps(), 1))
    monkeypatch.setattr("game.problems.baby.PROBLEM", few)


WARM_ONLY = "__import__('sys').orig_argv[-1] == 'warm'"


@pytest.mark.parametrize(
    "ending",
    [
        f"print(answer + ({WARM_ONLY}))",
        f"assert not {WARM_ONLY}\nprint(answer)",
        f"{WARM_ONLY} and print('debug')\nprint(answer)",
        f"while {WARM_ONLY}: pass\nprint(answer)",
    ],
    ids=["wrong", "crash", "extra output", "hang"],
)
def test_what_fails_only_when_warm_is_no_fault(check, hand_in, no_explaining, one_trap, ending):
    source = Student(LEVELS, ("print(answer)", ending)).source
    assert check("baby", hand_in("a.py", source), "--cases", 5).status == 0


def test_what_is_right_only_when_warm_is_a_fault(check, hand_in, no_explaining):
    source = Student(
        LEVELS, ("print(answer)", f"print(answer + (len(sea) == 400 and not {WARM_ONLY}))")
    )
    assert check("baby", hand_in("a.py", source.source), "--json").json["verdict"] == "wrong"


@needs("javac")
def test_a_program_that_ends_the_host_gets_new_processes(check, hand_in, one_trap):
    source = Student("Main.java", ("println(time);", "println(time);\nSystem.exit(0);")).source
    assert check("baby", hand_in("Main.java", source), "--cases", 5).status == 0
