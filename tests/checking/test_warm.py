"""A process that is kept between boards gives each of them a fresh start."""

from contextlib import closing

import pytest

from game.checking.candidate import Request, Way
from game.checking.languages import language_of
from game.checking.trial import Ending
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
threading.Thread(target=print, args=(number, runs, os.getpid())).start()
sys.exit(number - 7)
"""
JAVA = """
public class Count {
    static int runs;
    public static void main(String[] arguments) {
        int number = new java.util.Scanner(System.in).nextInt();
        while (number == 0) {}
        new Thread(() -> {
            System.out.println(number + " " + ++runs + " " + ProcessHandle.current().pid());
            System.exit(number - 7);
        }).start();
    }
}
"""
JAVASCRIPT = """
globalThis.runs = (globalThis.runs ?? 0) + 1;
const number = Number(require("fs").readFileSync("/dev/stdin"));
while (!number);
console.log(number, runs, require("process").pid);
process.exit(number - 7);
"""


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", PYTHON),
        pytest.param(".java", JAVA, marks=needs("javac")),
        pytest.param(".js", JAVASCRIPT, marks=needs("node")),
    ],
    ids=["Python", "Java", "JavaScript"],
)
def test_one_process_serves_every_board_until_one_hangs(tmp_path, suffix, source):
    built = BUILDERS[language_of(suffix).id](source, tmp_path)
    with closing(Runner(built, tmp_path)) as runner:
        asked = ("7", 30), ("9", 30), ("0", 0.3), ("7", 30)
        first, second, hung, again = (runner.run(Request(*it, Way.WARM, None)) for it in asked)
        fresh = runner.run(Request("9", 30, Way.FRESH, None))
    process = first.output.split()[2]
    assert [(run.status, run.output.split()) for run in (first, second)] == [
        (0, ["7", "1", process]),
        (2, ["9", "1", process]),
    ]
    assert hung.ending is Ending.HUNG
    assert (again.status, again.output.split()[:2]) == (0, ["7", "1"])
    assert (fresh.status, fresh.output.split()[:2]) == (2, ["9", "1"])
    assert process not in fresh.output + again.output


@pytest.mark.parametrize(
    "trick",
    [
        "import math\nmath.pi += 1\nprint(answer + int(math.pi) - 4)",
        "import os\nprint(answer, flush=True)\nos._exit(0)",
    ],
    ids=["state in a module", "ending the process"],
)
def test_what_fails_only_when_warm_is_no_fault(check, hand_in, trick):
    source = Student(LEVELS, ("print(answer)", trick)).source
    assert check("baby", hand_in("a.py", source), "--cases", 5).status == 0
