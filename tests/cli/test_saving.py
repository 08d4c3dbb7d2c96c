"""`check --save` replaces a board, and nothing else."""

import sys

import pytest

from game.cli import main
from tests.test_writing import contents, fail_to_store

BOARD = b"3\n9 0 1\n0 0 0\n1 0 0\n"
WRONG = ["--", sys.executable, "-S", "-c", "input(); print(-7)"]


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.checking.counterexample.SHRINKING_SECONDS", 0)
    monkeypatch.setattr("game.checking.counterexample.CONTRAST_SECONDS", 0)
    return lambda name, *words: main(["check", "baby", "--cases", "1", "--save", name, *words])


@pytest.mark.parametrize(
    "content",
    [
        b"int main() { return 0; }\n",
        b"/* sample\n" + BOARD + b"*/\nint main() { return 0; }\n",
        b"# title: Mine\n" + BOARD,
        BOARD + b"\n" + BOARD,
        BOARD + b" " * 100_000 + b"notes",
        bytes(range(256)),
    ],
    ids=["source", "source with a sample", "level", "pack", "long", "binary"],
)
def test_more_than_a_board_is_refused_before_the_run(save, tmp_path, capsys, content):
    (tmp_path / "solution.c").write_bytes(content)
    assert save("solution.c", "--", "./solution") == 2
    assert "will not save to solution.c" in capsys.readouterr().err
    assert contents(tmp_path) == {"solution.c": content}


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf" + BOARD.replace(b"\n", b"\r\n")])
def test_an_empty_file_or_a_board_is_replaced_and_so_is_what_was_saved(save, tmp_path, content):
    (tmp_path / "failing.txt").write_bytes(content)
    assert (save("failing.txt", *WRONG), save("failing.txt", *WRONG)) == (1, 1)
    assert (tmp_path / "failing.txt").read_bytes() != content


@pytest.mark.skipif(sys.platform == "win32", reason="there it depends on what is installed")
def test_the_way_to_watch_names_a_python_that_macos_has(save, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["main.py"])
    save("failing.txt", *WRONG)
    assert " python3 main.py watch failing.txt" in capsys.readouterr().out


def test_the_users_own_boards_are_not_replaced_under_another_name(save, tmp_path, capsys):
    (tmp_path / "mine.txt").write_bytes(BOARD)
    (tmp_path / "twin.txt").hardlink_to(tmp_path / "mine.txt")
    assert save("twin.txt", "--boards", "mine.txt", *WRONG) == 2
    assert "--boards" in capsys.readouterr().err


def test_a_file_that_appears_during_the_run_is_kept(save, tmp_path, capsys):
    log = tmp_path / "log.txt"
    assert save("log.txt", *WRONG[:-1], f"open({str(log)!r}, 'w').write('mine'); {WRONG[-1]}") == 1
    assert "will not save" in capsys.readouterr().err
    assert log.read_bytes() == b"mine"


def test_a_full_disk_keeps_the_old_board_and_the_verdict(save, tmp_path, monkeypatch, capsys):
    (tmp_path / "failing.txt").write_bytes(BOARD)
    fail_to_store(monkeypatch)
    assert save("failing.txt", *WRONG) == 1
    said = capsys.readouterr()
    assert "No space left" in said.err and "Saved" not in said.out
    assert contents(tmp_path) == {"failing.txt": BOARD}


def test_no_room_for_a_scratch_folder_is_one_message(save, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    assert save("failing.txt", *WRONG) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "gone" in line
