"""`kind` runs a test for every puzzle in the list, and for one that is added to it."""

import json

import pytest

from game.boards.format import FORMATS
from game.cli.console import speller
from game.files import DiskBundle
from game.puzzles import PUZZLES
from tests.puzzles import toll


@pytest.fixture(params=[*PUZZLES, "toll"])
def kind(request, monkeypatch):
    if request.param == "toll":
        add_toll(monkeypatch)
    yield request.param
    speller.cache_clear()


def add_toll(monkeypatch):
    files = {f"levels/toll/{name}": text for name, text in toll.LEVELS.items()}
    files["assets/text/en/toll.json"] = files["assets/text/ko/toll.json"] = json.dumps(toll.TEXTS)
    read, names = DiskBundle.read, DiskBundle.names

    def with_toll(bundle, folder):
        added = [path.removeprefix(f"{folder}/") for path in files if path.startswith(folder)]
        return names(bundle, folder) + added

    monkeypatch.setattr(DiskBundle, "read", lambda it, path: files.get(path) or read(it, path))
    monkeypatch.setattr(DiskBundle, "names", with_toll)
    monkeypatch.setitem(PUZZLES, "toll", toll.TollParts())
    monkeypatch.setitem(FORMATS, "toll", toll.TollFormat())
    speller.cache_clear()
