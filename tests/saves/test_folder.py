import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.desktop.storage import FolderStorage, user_storage
from tests.saves.examples import SEA, TANK, Visit
from tests.shared import ROOT

# Saves one game, then stalls while saving the next, with half of its bytes on disk.
STALLING_WRITER = """
import os, sys
from game.desktop.storage import user_storage
from tests.saves.examples import SEA, TANK, Visit

def stall(handle):
    os.ftruncate(handle, os.fstat(handle).st_size // 2)
    print("writing", flush=True)
    sys.stdin.read()

visit = Visit(user_storage())
visit.earn(SEA, 3, 6)
visit.play(TANK, 2)
os.fsync = stall
visit.play(TANK, 0)
"""


def test_a_text_comes_back_exactly_from_a_folder_made_on_demand(tmp_path):
    storage = FolderStorage(tmp_path / "새 폴더" / "data")
    assert storage.read("a.json") is None
    for text in "first", "상어\r\n\n":
        storage.write("a.json", text)
        assert storage.read("a.json") == text
    assert [file.name for file in storage.folder.iterdir()] == ["a.json"]


@pytest.mark.parametrize(
    "damage",
    [bytes(range(256)), '{"version": 2, "games": {}, "상어": 1}'.encode("cp949")],
    ids=["noise", "cp949"],
)
def test_undecodable_bytes_are_kept_aside_exactly(tmp_path, damage):
    (tmp_path / "game.json").write_bytes(damage)
    assert Visit(FolderStorage(tmp_path)).told == ["progress.damaged"]
    assert (tmp_path / "game.kept-1.json").read_bytes() == damage


def test_play_goes_on_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    visit = Visit(FolderStorage(tmp_path / "file" / "data"))
    visit.play(TANK, 2)
    assert (visit.moves(TANK), set(visit.told)) == ((2,), {"progress.unsaved"})


def test_a_full_disk_leaves_the_old_save_and_no_draft(tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    visit = Visit(FolderStorage(tmp_path))
    visit.play(TANK, 2)
    monkeypatch.setattr(os, "fsync", full)
    visit.play(TANK, 0)
    assert visit.told == ["progress.unsaved"]
    assert Visit(FolderStorage(tmp_path)).moves(TANK) == (2,)
    assert {file.name for file in tmp_path.iterdir()} - {"lock"} == {"game.json"}


@pytest.mark.parametrize(("refusals", "notices"), [(2, []), (999, ["progress.unsaved"])])
def test_a_file_that_is_busy_is_tried_again_for_a_moment(tmp_path, monkeypatch, refusals, notices):
    replace, faults = Path.replace, [PermissionError()] * refusals

    def busy(draft, target):
        if faults:
            raise faults.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    visit = Visit(FolderStorage(tmp_path))
    visit.play(TANK, 2)
    assert sorted(set(visit.told)) == notices
    assert Visit(FolderStorage(tmp_path)).moves(TANK) == (() if notices else (2,))


def test_a_writer_killed_in_mid_write_resumes_at_its_last_whole_save(tmp_path, monkeypatch):
    monkeypatch.setenv("SHARKS_DATA", str(tmp_path))
    command = [sys.executable, "-c", STALLING_WRITER]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        said = game.stdout.readline()
        game.kill()
    assert said.strip() == b"writing"
    visit = Visit(FolderStorage(tmp_path))
    assert (visit.moves(TANK), visit.progress.record(SEA)[0], visit.told) == ((2,), 3, [])
    visit.play(TANK, 0)
    assert Visit(FolderStorage(tmp_path)).moves(TANK) == (2, 0)


def test_the_usual_folder_is_the_users_own(monkeypatch):
    monkeypatch.delenv("SHARKS_DATA", raising=False)
    folder = user_storage().folder
    assert folder.is_absolute()
    assert folder.name == "shark-school"
