"""Boards, saves and a storage that can be made to fail."""

from pathlib import Path

from game.boards.level import Level
from game.play.progress import SavedGame
from game.rules import baby, teen

SEA = teen.stock(3, {0: (1, 6), 8: (5, 0)})
TANK = baby.stock(2, [9, 1, 0, 1])
GAME = SavedGame(Level(SEA, "첫 입", "Look ahead.", 6, (0,)), True, "daily 2026-03-01")
OTHER_GAME = SavedGame(Level(TANK, moves=(1,)), False, "")

VERSION_1 = {
    file.name: file.read_text(encoding="utf-8")
    for file in (Path(__file__).parent / "version-1").glob("*.json")
}


class Shelf:
    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.unreadable = False
        self.refuses = lambda name: False

    def read(self, name):
        if self.unreadable:
            raise PermissionError
        return self.texts.get(name)

    def write(self, name, text):
        if self.refuses(name):
            raise OSError("full")
        self.texts[name] = text


def told(progress):
    return [notice.key for notice in progress.take_notices()]
