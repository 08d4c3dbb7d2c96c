"""What `check` says: contrasts, set-up trouble, tables, JSON and Korean."""

import json
import re
import subprocess

import pytest

from game.boards.writer import write
from game.problems import problem_of
from tests.checking.conftest import needs
from tests.checking.students import GRID, KNOWN, LEVELS, PYTHON, UNKNOWN, Student
from tests.game.boards import SEA, TANK, board_of, crowded_tank

NOISY = ("print(answer)", "print('done', size)\nprint(answer)")


def prints(file, board):
    return int(subprocess.run([*PYTHON, file], input=board, capture_output=True, text=True).stdout)


@pytest.mark.parametrize("slip", ["grows a meal late", "jumps two cells at most"])
def test_the_json_is_true_and_its_contrast_is_one_change_away(check, tmp_path, slip):
    student = UNKNOWN[slip]
    result, problem = (
        check(file := student.hand_in(tmp_path), "--json"),
        problem_of(student.kind),
    )
    found = result.json
    board, contrast = board_of(found["board"]), board_of(found["contrast"])
    assert (result.status, found["version"], found["file"]) == (1, 1, str(file))
    assert (found["puzzle"], found["verdict"], found["mistake"]) == (student.kind, "wrong", None)
    assert found["expected"] == problem.answer(board) != found["actual"]
    assert found["actual"] == prints(file, found["board"])
    assert contrast in dict(problem.changes(board))
    assert prints(file, write(contrast)) == problem.answer(contrast)


def test_a_contrast_is_put_in_words(check, tmp_path):
    report = check(KNOWN["straight_line"].hand_in(tmp_path)).out
    assert "it is right without the fish at row 1, column 2. The answer there is 2." in report


def test_a_python_program_is_told_the_line_where_it_parts_from_the_rule(check, tmp_path):
    student = UNKNOWN["last of the tied fish"]
    file, line = (
        student.hand_in(tmp_path),
        student.source.split("\n").index("    sea[target] = 0") + 1,
    )
    said = (
        rf"At meal 1, line {line} sets sea.+ to 0; the rule has .+\n  \| {line}: sea\[target\] = 0"
    )
    assert re.search(said, check(file).out)
    assert check(file, "--json").json["line"] == line


def test_extra_output_is_a_fault_but_a_wrong_answer_comes_first(check, hand_in):
    right = check(hand_in("a.py", Student(LEVELS, NOISY).source), "--cases", 20)
    assert right.status == 1 and right.out.startswith("Extra output:") and "| done " in right.out
    wrong = check(hand_in("b.py", Student(LEVELS, NOISY, *KNOWN["equal_wall"].slips).source))
    assert wrong.out.startswith("Wrong answer.")
    assert "Equal fish as walls" in wrong.out and "Extra output, too" in wrong.out


@pytest.mark.parametrize(
    ("source", "status", "said"),
    [
        ("open('nowhere.txt')", 1, "Crash: the program opens a file that is not there."),
        ("import no_such_module", 1, "Crash: the program needs a module"),
        ("print(14)", 1, "Input ignored:"),
        ("input()", 1, "No output: the program prints nothing on any board."),
        (None, 2, "The command could not find its program."),
    ],
)
def test_set_up_trouble_is_never_blamed_on_a_board(check, hand_in, source, status, said):
    file = hand_in("a.py", source) if source else "nowhere.py"
    result = check("baby", "--", *PYTHON, file)
    assert result.status == status and result.out.startswith(said)
    assert "Expected" not in result.out
    assert check("baby", "--json", "--", *PYTHON, file).json["board"] is None


@needs("java")
def test_a_missing_class_is_named_as_such(check):
    result = check("baby", "--", "java", "Nowhere")
    assert result.status == 2 and "could not find its program" in result.out


def test_several_files_give_one_table(check, hand_in, tmp_path):
    files = [
        hand_in("민수.py", Student(GRID).source),
        hand_in("b.py", KNOWN["equal_eaten"].source),
        hand_in("c.py", "dfs(16\n"),
    ]
    result = check(tmp_path / "*.py", "--cases", 20)
    rows = [[it.strip() for it in line.split("  ") if it] for line in result.out.splitlines()]
    assert result.status == 1 and rows[:4] == [
        ["File", "Puzzle", "Verdict", "Cause"],
        [str(files[1]), "baby", "Wrong answer", "Eating equal fish, line 31"],
        [str(files[2]), "teen", "Compile error", "line 1"],
        [str(files[0]), "teen", "No fault found"],
    ]
    result = check("nowhere.py", files[0], "--json", "--cases", 2)
    verdicts = [json.loads(line)["verdict"] for line in result.out.splitlines()]
    assert (result.status, verdicts) == (2, ["not-started", "pass"])


def test_a_misleading_name_does_not_decide_the_puzzle(check, hand_in):
    file = hand_in("16236 아기 baby bfs queue.py", Student(GRID).source)
    assert check(file, "--json", "--cases", 2).json["puzzle"] == "teen"


def test_the_users_own_boards_come_first(check, hand_in):
    only_there = ("print(answer)", "print(answer + (sorted(sea.values())[-3:] == [0, 6, 6]))")
    program = hand_in("a.py", Student(LEVELS, only_there).source)
    boards = hand_in("mine.txt", "\n\n".join([SEA, crowded_tank(21), TANK]))
    assert check("baby", program, "--cases", 1).status == 0
    result = check("baby", program, "--cases", 1, "--boards", boards)
    assert "It fails on your board 3, whose answer is 12." in result.out
    assert "left out" in result.err and ": 1, 2." in result.err


def test_options_count_after_a_command_that_has_no_dashes_before_it(check, tmp_path):
    result = check("teen", *Student(GRID).command(tmp_path), "--cases", 3)
    assert "on 3 boards" in result.out


def test_a_report_in_korean_has_no_english_sentence(check, tmp_path):
    report = check("--language", "ko", KNOWN["column_first"].hand_in(tmp_path)).out
    assert report.startswith("틀렸습니다.") and "유력한 원인" in report
    assert not {"the", "is", "at"} & {*report.split()}
    assert check("baby", "--cases", 1, "--", *PYTHON, "-c", "print(4)").out.startswith("No fault")
