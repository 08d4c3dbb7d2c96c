"""`kind` runs a test for every game in the list, and for one that is added to it."""

import json
import sys

import pytest

from game.checking.languages import LANGUAGES
from game.cli.console import speller
from game.files import DiskBundle
from game.problems import GAMES, KINDS
from game.puzzles import PUZZLES, Parts
from tests.puzzles import toll, toll_game


@pytest.fixture(params=[*GAMES, "toll"])
def kind(request, monkeypatch):
    if request.param != "toll":
        yield request.param
        return
    for part in "puzzle", "generator", "view", "editing":
        monkeypatch.setitem(sys.modules, f"game.puzzles.toll.{part}", toll_game)
    monkeypatch.setitem(sys.modules, "game.mistakes.toll", toll_game)
    monkeypatch.setitem(PUZZLES, "toll", Parts("toll"))
    GAMES.append("toll")
    yield from with_toll(monkeypatch, toll.TEXTS | toll_game.TEXTS, toll_game.LEVELS)
    GAMES.remove("toll")


@pytest.fixture
def toll_alone(monkeypatch):
    yield from with_toll(monkeypatch, toll.TEXTS, {})


def with_toll(monkeypatch, texts, levels):
    files = {f"levels/toll/{name}": text for name, text in levels.items()}
    files["assets/text/en/toll.json"] = files["assets/text/ko/toll.json"] = json.dumps(texts)
    files["assets/problems/toll/example-1.txt"] = "2 0\n7 9\n"
    files |= {f"assets/problems/toll/starter{it.suffixes[0]}": "0" for it in LANGUAGES}
    read, names = DiskBundle.read, DiskBundle.names

    def more_names(bundle, folder):
        added = [path.removeprefix(f"{folder}/") for path in files if path.startswith(f"{folder}/")]
        return names(bundle, folder) + added

    monkeypatch.setattr(DiskBundle, "read", lambda it, path: files.get(path) or read(it, path))
    monkeypatch.setattr(DiskBundle, "names", more_names)
    monkeypatch.setitem(sys.modules, "game.problems.toll", toll)
    KINDS.append("toll")
    speller.cache_clear()
    yield "toll"
    KINDS.remove("toll")
    speller.cache_clear()
