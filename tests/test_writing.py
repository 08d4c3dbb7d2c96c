"""`game/writing.py`, on real files."""

import errno
import os
import stat
import sys

import pytest

from game import writing

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
FULL = OSError(errno.ENOSPC, "No space left on device")


def contents(folder):
    found = {it.relative_to(folder).as_posix(): it for it in folder.rglob("*")}
    return {name: it.read_bytes() if it.is_file() else None for name, it in found.items()}


def fail_to_store(monkeypatch, fault=FULL, after=0):
    """The disk takes that many files, and then gives the fault."""
    left = iter(range(after))

    def fsync(handle):
        if next(left, None) is None:
            raise fault

    monkeypatch.setattr(os, "fsync", fsync)


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    return tmp_path / "old"


@pytest.mark.parametrize("fault", [FULL, KeyboardInterrupt()], ids=["full", "ctrl-c"])
def test_no_file_changes_unless_all_can(old, tmp_path, monkeypatch, fault):
    fail_to_store(monkeypatch, fault, after=2)
    files = {old: b"1", tmp_path / "a/b/new": b"2", tmp_path / "a/last": b"3"}
    with pytest.raises(type(fault)):
        writing.write_all(files, parents=True)
    assert contents(tmp_path) == {"old": b"old"}


def test_a_read_only_file_and_a_folder_are_refused_by_name(old, tmp_path):
    old.chmod(stat.S_IREAD)
    for path, refusal in (old, PermissionError), (tmp_path, IsADirectoryError):
        with pytest.raises(refusal) as caught:
            writing.write(path, b"new")
        assert caught.value.filename == str(path)
    assert contents(tmp_path) == {"old": b"old"}


@posix_only
def test_a_link_stays_and_its_file_keeps_its_permissions(old, tmp_path):
    old.chmod(0o640)
    (link := tmp_path / "link").symlink_to("old")
    writing.write(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o640)


def test_a_new_file_is_like_any_other_and_may_have_a_long_name(old, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new = tmp_path / ("n" * (100 if sys.platform == "win32" else 255))
    writing.write(new.relative_to(tmp_path), b"new")
    assert (new.read_bytes(), new.stat().st_mode) == (b"new", old.stat().st_mode)


@posix_only
def test_a_pipe_is_written_to_and_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert writing.existing_content(pipe, 8) == b""
        writing.write(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()


def test_a_file_is_known_by_any_name(old, tmp_path):
    (tmp_path / "twin").hardlink_to(old)
    (tmp_path / "copy").write_bytes(b"old")
    with old.open("rb") as opened:
        others = [tmp_path / "twin", opened.fileno(), tmp_path / "copy", tmp_path / "none", "\0"]
        assert [writing.same_file(old, it) for it in others] == [True, True, False, False, False]
