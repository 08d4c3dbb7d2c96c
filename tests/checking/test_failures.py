"""Programs that misbehave, and bad usage: each gets its own report."""

import sys

import pytest

from tests.checking.students import GRID, KNOWN, LEVELS, PYTHON, Student

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def script(source):
    return ["--", *PYTHON, "-c", f"input()\n{source}"]


@pytest.fixture
def little_memory(monkeypatch):
    monkeypatch.setattr("game.runners.process.MOST_MEMORY", 10**8)


@pytest.mark.parametrize(
    ("source", "headline", "detail"),
    [
        ("[][0]", "Crash: the program ended with exit status 1.", "| IndexError"),
        ("print(4); raise SystemExit(3)", "Crash: the program ended with exit status 3.", "| 4"),
        ("print('time: 4')", "Wrong answer.", "| time: 4\n"),
        ("print(4.0)", "Not a number:", "Actual:   4.0\n"),
        ("print('9' * 10**6)", "Not a number:", "999...\n"),
        (r"open(1, 'wb').write(b'\xb4\xe4\x1b[2J')", "Not a number:", r"답\x1b[2J"),
        pytest.param(
            "import os; os.kill(os.getpid(), 9)", "Crash:", "signal SIGKILL", marks=posix_only
        ),
    ],
)
def test_each_failure_has_its_report_on_the_smallest_board(check, source, headline, detail):
    result = check("baby", *script(source))
    assert result.status == 1
    assert result.out.startswith(headline)
    assert detail in result.out
    assert "(2x2, 0 fish)" in result.out
    assert "Likely mistake" not in result.out
    assert len(result.out) < 1000


@pytest.mark.usefixtures("no_explaining", "little_memory")
@pytest.mark.parametrize(
    ("source", "timeout", "headline"),
    [
        ("import time; time.sleep(60)", 0.3, "Too slow: the program had not finished after 0.3 s"),
        ("x = []\nwhile True: x.append(b'x' * 10**5)", 30, "Too slow: the program used up more"),
        ("while True: print('x' * 9999)", 30, "Extra output: the program printed more than"),
        (
            "import time\nwhile True: print(1, flush=True); time.sleep(0.02)",
            1,
            "Too slow: the program was still printing",
        ),
    ],
)
def test_a_program_that_does_not_end_is_stopped(check, source, timeout, headline):
    result = check("teen", "--timeout", timeout, *script(source))
    assert result.status == 1
    assert result.out.startswith(headline)
    assert "Likely mistake" not in result.out
    assert len(result.out) < 2000 and "--timeout" not in result.out


def test_silence_on_some_boards_is_shown_on_one_of_them(check, tmp_path):
    student = Student(LEVELS, ("print(answer)", "answer and print(answer)"))
    result = check("baby", "--", *student.command(tmp_path))
    assert result.out.startswith("No output:") and "(2x2, 0 fish)" in result.out


def test_a_crash_on_rare_boards_is_shrunk_to_its_cause(check, tmp_path):
    student = Student(LEVELS, ("if target is None:", "if len(target) == 0:"))
    result = check("baby", "--", *student.command(tmp_path))
    assert "(2x2, 3 fish)" in result.out
    assert "TypeError" in result.out


@pytest.mark.parametrize("noise", ["print('dfs', x, y)", r"print('dfs', 'x' * 10**5, end='\r\n')"])
def test_debug_lines_are_a_fault_and_the_last_line_is_judged(check, tmp_path, noise):
    student = Student(GRID, ("def dfs(board, x, y):\n", f"def dfs(board, x, y):\n    {noise}\n"))
    result = check("teen", "--cases", 3, "--", *student.command(tmp_path))
    assert result.status == 1
    assert result.out.startswith("Extra output: the answers are right on 3 boards")


def test_spaces_line_ends_and_a_byte_order_mark_are_no_fault(check):
    result = check("baby", "--cases", 1, *script(r"open(1, 'wb').write(b'\xef\xbb\xbf4 \r\n\r\n')"))
    assert (result.status, result.err) == (0, "")


def test_the_command_reaches_the_program_word_for_word(check):
    words = ["--", "--cases", "-h", "$HOME", "a b", "*", "; exit 1", ""]
    source = f"import sys; assert sys.argv[1:] == {['x', *words]}; print(4)"
    assert check("baby", "--cases", 1, *script(source), "x", *words).status == 0
    assert check("--cases", 1, "baby", *script(source), "x", *words).status == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["baby"], "no program to check"),
        (["baby", "--"], "no program to check"),
        (["baby", "--cases", "5", "--"], "-- COMMAND"),
        (["--", "python"], "say which puzzle"),
        (["baby", "a.py", "--cazes", "3"], "unrecognized arguments: --cazes"),
        (["a.rs"], "cannot tell the language"),
        (["a.py"], "no file named a.py"),
        (["a.py", "b.py", "--save", "c.txt"], "takes one program"),
        (["baby", "--", "no-such-program"], "command not found: no-such-program"),
        (["baby", "--", "python solution.py"], "leave out any quotes"),
        (["baby", "--", __file__], "cannot start"),
        (["elder", "--", "python"], "invalid choice"),
        (["baby", "--cases", "0", "--", "python"], "--cases"),
        (["baby", "--seed", "x", "--", "python"], "--seed"),
        (["baby", "--timeout", "nan", "--", "python"], "--timeout"),
        (["baby", "--save", "no/such/folder.txt", "--", "python"], "a folder that exists"),
    ],
)
def test_bad_usage_names_its_cause(check, arguments, cause):
    result = check(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_saving_never_overwrites_the_program(check, tmp_path):
    student = KNOWN["nine_wall"]
    command = student.command(tmp_path)
    result = check("baby", "--save", command[-1], "--", *command)
    assert result.status == 2
    assert (tmp_path / student.program).read_text(encoding="utf-8") == student.source


@pytest.mark.parametrize(("program", "sharks"), [("sharks",) * 2, ("main.py",) * 2])
def test_the_report_says_how_to_watch_the_board(check, tmp_path, monkeypatch, program, sharks):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", [program])
    assert f" {sharks} watch bad.txt\n" in check("baby", "--save", "bad.txt", *script("1 / 0")).out
    assert (tmp_path / "bad.txt").read_bytes().startswith(b"2\n")


def test_a_terminal_gets_a_progress_bar(check, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    result = check("baby", "--cases", 1, *script("print(4)"))
    assert "Trying:" in result.err
    assert "Trying" not in result.out


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("while True: pass", "slow"),
        ("print(1 / 0)", "crash"),
        ("input(); print(7777)", "not-started"),
    ],
)
def test_with_no_clue_to_its_puzzle_only_a_fault_on_every_board_is_a_verdict(
    check, hand_in, source, verdict, no_explaining
):
    found = check(
        "--json", "--timeout", 0.2 if verdict == "slow" else 30, hand_in("a.py", source)
    ).json
    assert (found["verdict"], found["puzzle"]) == (verdict, None)
