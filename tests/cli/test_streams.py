"""Every command, with its output or its errors going to a full disk, a closed pipe or nowhere."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from game.cli import COMMANDS, main
from tests.cli.test_saving import BOARD, WRONG
from tests.shared import ROOT

FULL = Path("/dev/full")
needs_full = pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
FAILING = ["check", "baby", "--cases", "1", *WRONG]
PRINTING = [
    ["--help"],
    *([command, "--help"] for command in COMMANDS),
    ["solve", "board.txt"],
    ["solve", "--trace", "board.txt"],
    ["solve", "--json", "board.txt"],
    ["generate", "teen", "--difficulty", "easy", "--seed", "1"],
]


@contextmanager
def broken(kind):
    if kind == "absent":
        yield None
        return
    if kind == "pipe":
        reader, target = os.pipe()
        os.close(reader)
    else:
        target = os.open(FULL, os.O_WRONLY)
    with suppress(OSError), os.fdopen(target, "w", encoding="utf-8") as stream:
        yield stream


@pytest.fixture
def status(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.checking.counterexample.SHRINKING_SECONDS", 0)
    monkeypatch.setattr("game.checking.counterexample.CONTRAST_SECONDS", 0)
    (tmp_path / "board.txt").write_bytes(BOARD)

    def status(words, name, kind):
        with broken(kind) as stream, monkeypatch.context() as patch:
            patch.setattr(sys, name, stream)
            try:
                return main(words)
            except SystemExit as exit:
                return exit.code

    return status


@pytest.mark.parametrize("kind", [pytest.param("full", marks=needs_full), "absent"])
def test_output_that_is_lost_is_said_once_and_fails(status, capsys, kind):
    for words in [*PRINTING, FAILING]:
        assert status(words, "stdout", kind) == 2, words
        (line,) = capsys.readouterr().err.splitlines()
        assert "cannot write to standard output" in line


def test_a_reader_that_has_had_enough_is_no_fault(status, capsys):
    for words in PRINTING:
        assert (status(words, "stdout", "pipe"), capsys.readouterr().err) == (0, ""), words


def test_a_check_that_nobody_reads_still_judges_every_program(status, tmp_path):
    (tmp_path / "wrong.py").write_text("input(); print(-7)", encoding="utf-8")
    words = ["check", "baby", "--json", "--cases", "1", "wrong.py"]
    assert status(words, "stdout", "pipe") == 1
    assert status([*words, "missing.py"], "stdout", "pipe") == 2


def test_web_does_not_serve_at_an_address_that_it_cannot_tell(status, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")  # with no npm there is nothing to compile
    assert status(["web", "--port", "0", "--no-open"], "stdout", "pipe") == 2
    assert "could not be printed" in capsys.readouterr().err


@pytest.mark.parametrize("kind", [pytest.param("full", marks=needs_full), "pipe", "absent"])
def test_messages_that_are_lost_change_neither_the_status_nor_the_output(status, capsys, kind):
    misuses = [["export", "missing", "-o", "a.gif"], ["generate", "none"], ["check", "missing.py"]]
    for words in *misuses, *([it, "missing"] for it in ("play", "watch", "web", "solve")):
        assert (status(words, "stderr", kind), capsys.readouterr().out) == (2, ""), words
    assert status(["generate", "baby", "--difficulty", "easy", "--size", "6"], "stderr", kind) == 0
    assert len(capsys.readouterr().out.splitlines()) == 7


def sharks(*words, unbuffered="", **streams):
    settings = os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "main.py", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=settings, input=BOARD, **streams)


@needs_full
def test_python_adds_nothing_as_it_exits():
    with broken("full") as full:
        done = sharks("solve", stdout=full, stderr=subprocess.PIPE)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert sharks("solve", stdout=full, stderr=full).returncode == 2


def test_a_failing_check_fails_and_saves_when_its_first_line_finds_the_pipe_closed(tmp_path):
    with broken("pipe") as pipe:
        words = [*FAILING[:4], "--save", tmp_path / "failing.txt", *WRONG]
        done = sharks(*words, unbuffered="1", stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"9" in (tmp_path / "failing.txt").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
def test_saving_to_standard_output_keeps_the_report_that_is_there(tmp_path):
    with (tmp_path / "report.txt").open("wb") as report:
        assert sharks(*FAILING[:4], "--save", "/dev/stdout", *WRONG, stdout=report).returncode == 1
    text = (tmp_path / "report.txt").read_text(encoding="cp1252")
    assert text.index("Wrong answer") < text.index("\n2\n") < text.index("Saved to")


def test_what_the_output_cannot_encode_is_a_question_mark():
    done = sharks("solve", "--trace", "--language", "ko", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"??" in done.stdout


@pytest.mark.parametrize(
    "words",
    [
        *([command, "{}"] for command in ("solve", "play", "watch", "web", "generate")),
        ["{}"],
        ["solve", "board.txt", "{}"],
        ["check", "baby", "{}.py"],
        ["check", "baby", "{}.py", "{}.js"],
        ["check", "baby", "--", "{}"],
        ["export", "board.txt", "-o", "missing/{}.png"],
    ],
    ids=" ".join,
)
def test_a_name_cannot_command_the_terminal(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_bytes(BOARD)
    with suppress(SystemExit):
        main([word.format("상어\x1b]0;\a\r\x9b2J\u202e") for word in words])
    said = "".join(capsys.readouterr())
    assert r"상어\x1b]0;\x07\r\x9b2J\u202e" in said
    assert said.replace("\n", "").isprintable()
