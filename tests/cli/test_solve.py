"""`solve`, through the command line."""

import json
import re
import subprocess
import sys

import pytest

from game.cli import main
from tests.shared import CASES, ROOT, cases, needs_shared

SEA = "1 7 2 5 9 1\n0 0 0 0 0 0\n0 0 4 7 0 0\n"
TANK = "4\n1 0 9 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
STRAGGLER = "5\n1 0 9 1 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 1\n"


@pytest.fixture
def solve(tmp_path, capsys):
    def solve(content, *flags):
        file = tmp_path / "board.txt"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["solve", str(file), *flags])
        return code, *capsys.readouterr()

    return solve


def python(*arguments, text):
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, cwd=ROOT, check=True)


def test_it_reads_standard_input_and_needs_nothing_installed():
    done = python("main.py", "solve", text=TANK + "\n" + STRAGGLER)
    assert (done.stdout, done.stderr) == ("4\n12\n", "")


def test_optimal_gives_the_fewest_seconds(solve):
    assert solve(STRAGGLER, "--optimal") == (0, "10\n", "")


def test_an_unproven_route_is_said_to_be(solve, monkeypatch):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    code, out, err = solve(STRAGGLER, "--optimal")
    assert (code, out) == (3, "12\n")
    assert "best found, not proven" in err


@pytest.mark.parametrize("flags", [[], ["--json"], ["--trace"], ["--trace", "--brief"]])
def test_one_unproven_board_among_others_gives_exit_3(solve, monkeypatch, flags):
    monkeypatch.setattr("game.puzzles.baby.puzzle.BUDGET", 1)
    empty = "2\n9 0\n0 0\n"
    assert solve(empty, "--optimal", *flags)[0] == solve(STRAGGLER, *flags)[0] == 0
    assert solve(f"{empty}\n{STRAGGLER}\n{empty}", "--optimal", *flags)[0] == 3


def test_a_bad_file_is_one_message_and_exit_2(solve):
    code, out, err = solve("3\n9 0 0\n0 7 0\n0 0 0\n")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "line 3" in err and "7 is not a fish size" in err


def test_a_stated_answer_that_differs_gets_a_warning(solve):
    code, out, err = solve(TANK + "answer: 5\n")
    assert (code, out) == (0, "4\n")
    assert "states 5" in err


def test_a_trace_shows_each_step_with_its_board(solve):
    out = solve(TANK, "--trace")[1]
    assert (
        "1. ring: The search reaches the cells 1 step away. There is food in this ring.\n"
        "   distance = 1, queue = [(0,1) (0,3) (1,2)]\n"
        "   1 0 S 1\n"
    ) in out
    assert "   1 0 0 S\n" in out
    assert out.endswith("Result: 4\n\n")


@pytest.mark.parametrize("flags", [["--trace"], ["--json"], ["--trace", "--optimal"]])
@pytest.mark.parametrize("level", ["teen/4-24-*", "baby/2-10-*"])
def test_a_large_trace_is_announced_with_about_its_size(solve, monkeypatch, flags, level):
    content = next((ROOT / "levels").glob(level)).read_bytes()
    _, quiet, nothing = solve(content, *flags)
    monkeypatch.setattr("game.cli.steps.MEGABYTE", 10)
    code, out, err = solve(content, *flags)
    assert (code, out, nothing) == (0, quiet, "")
    announced = re.fullmatch(r"sharks: This will print about (\d+) MB.*--brief.*\n", err)
    assert 0.8 < 10 * int(announced[1]) / len(out) < 1.25


def test_the_announcement_comes_first_and_a_brief_trace_has_none(solve, monkeypatch):
    monkeypatch.setattr("game.cli.steps.MEGABYTE", 10)
    assert solve(SEA, "--trace", "--brief")[2] == ""
    monkeypatch.setattr("game.cli.solve.complain", lambda _: print("Announced"))
    assert solve(SEA, "--trace")[1].startswith("Announced\nBoard 1")


def test_json_has_the_documented_shape(solve):
    document = json.loads(solve(f"# title: 바다\n{SEA}\n{TANK}", "--json")[1])
    sea, tank = document.pop("boards")
    assert document == {"version": 1}
    assert sea.pop("steps")[0] == {
        "event": "bite",
        "fish": 1,
        "at": [0, 0],
        "direction": 6,
        "text": "The shark swims in, eats fish 1 and faces right.",
        "after": {
            "fish": [[0, 2, 9], [0, 0, 0], [0, 4, 0]],
            "directions": [[None, 4, 0], [None] * 3, [None, 6, None]],
            "shark": [0, 0],
            "direction": 6,
            "score": 1,
        },
    }
    assert sea == {"puzzle": "teen", "title": "바다", "side": 3, "answer": 10}
    events = [step["event"] for step in tank["steps"]]
    assert events[:4] == ["ring", "choose", "step", "meal"]
    assert events[-3:] == ["meal", "grow", "end"]
    last = {"fish": [[0] * 4] * 4, "shark": [0, 0], "size": 3, "meals": 0, "seconds": 4}
    assert tank["steps"][-1]["after"] == last


def test_json_with_optimal_follows_the_best_route(solve):
    (board,) = json.loads(solve(STRAGGLER, "--json", "--optimal")[1])["boards"]
    assert (board["answer"], board["optimal"]) == (12, {"result": 10, "proven": True, "bound": 10})
    assert board["steps"][-1]["after"]["seconds"] == 10


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "main.py", "solve", "--trace", "levels/teen/4-24-graduation.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as run:
        assert run.stdout.readline().startswith(b"Board 1")
        run.stdout.close()
        assert run.stderr.read() == b""


@needs_shared
def test_published_cases(solve):
    inputs = sorted((CASES / "published").glob("*.in"))
    assert inputs
    for file in inputs:
        answer = file.with_suffix(".out").read_text(encoding="utf-8").strip()
        assert solve(file.read_bytes()) == (0, answer + "\n", ""), file.name


@needs_shared
def test_generated_cases(solve):
    known = cases("answers.jsonl")
    out = solve("\n".join(case["board"] for case in known))[1]
    assert out.split() == [str(case["answer"]) for case in known]
    optimal = [case for case in known if "optimal" in case]
    out = solve("\n".join(case["board"] for case in optimal), "--optimal")[1]
    assert out.split() == [str(case["optimal"]) for case in optimal]


@needs_shared
def test_files_as_people_have_them(solve):
    expected = json.loads((CASES / "files.json").read_text(encoding="utf-8"))
    for name, result in expected.items():
        code, out, err = solve((CASES / "files" / name).read_bytes())
        if "error" in result:
            assert (code, out, err.count("\n")) == (2, "", 1), name
        else:
            assert (code, list(map(int, out.split()))) == (0, result["answers"]), name
            assert bool(err) == ("warning" in result), name
