"""Boards, saves and a storage that can be made to fail."""

from contextlib import nullcontext
from uuid import uuid4

from game.boards.level import Level
from game.core.work import finish
from game.engine.deferred import key_of
from game.engine.grade import Finish, Help
from game.engine.player import Player
from game.engine.saves.progress import Ungraded
from game.engine.saves.storage import SaveContext
from game.puzzles import PUZZLES, puzzle_of
from game.rules import baby, teen

SEA = teen.new_board(3, {0: (1, 6), 2: (5, 0)})
TANK = baby.new_board(2, [9, 1, 0, 1])


class Storage:
    lock = nullcontext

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


class Visit(Player):
    """A player who notes what they are told."""

    def __init__(self, storage):
        self.notices = []
        context = SaveContext(storage, self.notices.append, uuid4().hex, PUZZLES, puzzle_of)
        super().__init__(context, today=lambda: "2027-03-14")

    @property
    def told(self):
        return [notice.key for notice in self.notices]

    def earn(self, board, stars, result):
        self.progress.award(Ungraded(board.kind, key_of(board), Finish(result, Help.NONE)), stars)

    def play(self, board, *moves, title=""):
        self.games.add(Level(board, title), "")
        session = finish(self.session(board))
        assert all(map(session.play, moves))

    def moves(self, board):
        return finish(self.session(board)).position.moves()


def saves():
    """Every file, with something in each section."""
    visit = Visit(storage := Storage())
    visit.progress.change_setting("language", "ko")
    visit.earn(SEA, 3, 6)
    visit.play(SEA, 1, title="첫 입")
    return storage.texts
