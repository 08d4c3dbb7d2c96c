"""`web --build` into a folder that holds an earlier build."""

import re
from pathlib import Path

import pytest

from game.core.message import GameError
from game.site import folder
from game.site.folder import RECORD
from tests.test_writing import contents, fail_to_store, posix_only

FIRST = {"index.html": b"1", "first/a.js": b"a", "licences.txt": b"terms"}
SECOND = {"index.html": b"2", "second/a.js": b"a", "licences.txt": b"terms", "worker.js": b"2"}


def files_in(place):
    return {name: it for name, it in contents(place).items() if it and name != RECORD}


@pytest.fixture
def built(tmp_path):
    folder.write(FIRST, tmp_path)
    return tmp_path


def test_a_record_of_names_alone_vouches_for_nothing(built):
    (built / RECORD).write_bytes("\n".join(FIRST).encode())
    before = contents(built)
    with pytest.raises(GameError, match=r"web\.not_ours.*index\.html"):
        folder.write(SECOND, built)
    assert contents(built) == before


def test_an_untouched_build_is_replaced(built):
    folder.write(SECOND, built)
    assert files_in(built) == SECOND


def test_a_changed_page_stops_the_build_until_it_is_moved(built):
    (built / "index.html").write_bytes(b"mine")
    before = contents(built)
    with pytest.raises(GameError, match=r"web\.changed.*index\.html"):
        folder.write(SECOND, built)
    assert contents(built) == before
    (built / "index.html").rename(built / "mine.html")
    folder.write(SECOND, built)
    assert files_in(built).items() >= {**SECOND, "mine.html": b"mine"}.items()
    assert [it.parent.name for it in built.glob("*/a.js")] == ["second"]


def test_a_changed_file_that_is_no_longer_needed_is_left(built):
    (script,) = built.glob("*/a.js")
    script.write_bytes(b"mine")
    (built / "index.html").unlink()
    for _ in range(2):
        folder.write(SECOND, built)
        assert script.read_bytes() == b"mine"


def test_a_full_disk_leaves_the_earlier_build(built, monkeypatch):
    before = contents(built)
    fail_to_store(monkeypatch, after=2)
    with pytest.raises(OSError, match="No space"):
        folder.write(SECOND, built)
    assert contents(built) == before


@pytest.mark.parametrize("renames", range(4))
def test_a_build_that_is_cut_short_can_be_run_again(built, monkeypatch, renames):
    replace, left = Path.replace, iter(range(renames))

    def interrupted(draft, target):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return replace(draft, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        folder.write(SECOND, built)
    assert (built / "index.html").read_bytes() == b"1" or (built / "second/a.js").exists()
    folder.write(FIRST, built)
    assert files_in(built) == FIRST


@posix_only
@pytest.mark.parametrize(("name", "target"), [("index.html", "a"), (RECORD, "a"), ("second", ".")])
def test_nothing_is_written_through_a_link(tmp_path, name, target):
    site, outside = tmp_path / "site", tmp_path / "outside"
    site.mkdir()
    outside.mkdir()
    (outside / "a").write_bytes(b"mine")
    (site / name).symlink_to(outside / target)
    with pytest.raises(GameError, match=re.escape(name)):
        folder.write(SECOND, site)
    assert contents(outside) == {"a": b"mine"}
