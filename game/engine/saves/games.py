"""`game.json`: a game for every board that has been opened. None is ever dropped unasked."""

from collections.abc import Iterator
from typing import NamedTuple

from game.boards.level import Level
from game.engine.deferred import board_of, key_of
from game.engine.grade import Help
from game.engine.saves import migrations
from game.engine.saves.file import LONGEST_WORDS, Json, SaveFile, Section, checked, number_or_none
from game.engine.saves.storage import SaveContext
from game.engine.session import SavedPlay, TriedMove
from game.rules.board import Board

# The sources of an `Origin`, whose detail is a date, a difficulty, a file name or a pack address.
DAILY, NEW, FILE, PACK = "daily", "new", "file", "pack"
LEVEL = "level"  # of the campaign


class Origin(NamedTuple):
    """Where a board came from."""

    source: str = ""
    detail: str = ""

    @classmethod
    def read(cls, text: str) -> "Origin":
        source, _, detail = text.partition(" ")
        return cls(source, detail)

    def as_text(self) -> str:
        return " ".join(self).strip()

    def detail_if(self, source: str) -> str:
        """Empty for a board from any other source."""
        return self.detail if self.source == source else ""


NO_ORIGIN = Origin()


HELPS = range(len(Help))


class SavedGame(NamedTuple):
    puzzle: str
    title: str = ""
    note: str = ""
    stated: int | None = None
    origin: str = ""  # as `Origin` spells it
    play: SavedPlay = SavedPlay()

    def level(self, key: str) -> Level:

        return Level(board_of(self.puzzle, key), self.title, self.note, self.stated)


class Games:
    def __init__(self, context: SaveContext) -> None:
        self._kinds = context.kinds
        self.file = SaveFile(context, "game", migrations.GAME)
        self._games = Section(self.file, "games", self._decode, encode, merge, join=join)
        self.file.refresh()

    def get(self, board: Board) -> SavedGame | None:
        return self._games.entries.get(key_of(board))

    def newest_first(self) -> Iterator[tuple[str, SavedGame]]:
        """Each with its key."""
        return reversed(self._games.entries.items())

    def unfinished(self) -> tuple[str, SavedGame] | None:
        """The game to continue: the last one opened, or else the last one left half-way."""
        for age, (key, game) in enumerate(self.newest_first()):
            if not game.play.finished and (game.play.place or not age):
                return key, game
        return None

    def add(self, level: Level, origin: str, keep_words: bool = False) -> None:
        """The board becomes the newest, under these words or its old ones. Any play on it stays."""
        title, note = level.title[:LONGEST_WORDS], level.note[:LONGEST_WORDS]
        game = SavedGame(level.board.kind, title, note, level.stated, origin)

        def edit(old: SavedGame | None) -> SavedGame:
            words = old if old and keep_words else game
            return game._replace(title=words.title, note=words.note, play=(old or game).play)

        self._games.change(key_of(level.board), edit, to_end=True)

    def keep(self, board: Board, play: SavedPlay) -> None:
        blank = SavedGame(board.kind)
        self._games.change(key_of(board), lambda old: (old or blank)._replace(play=play))

    def remove(self, board: Board) -> None:
        self._games.put(key_of(board), None)

    def _decode(self, _: str, value: object) -> SavedGame | None:
        fields = checked(value, dict)
        if checked(fields["puzzle"], str) not in self._kinds:
            return None
        title, note, origin = (checked(fields[name], str) for name in ("title", "note", "origin"))
        stated = number_or_none(fields["stated"])
        return SavedGame(fields["puzzle"], title, note, stated, origin, decode_play(fields))


def decode_play(fields: Json) -> SavedPlay:
    moves = tuple(
        TriedMove(
            checked(parent, int, range(number)),
            checked(move, int),
            checked(help, int, HELPS),
            checked(used, int),
        )
        for number, (parent, move, help, used) in enumerate(checked(fields["moves"], list), start=1)
    )
    place, tip = (checked(fields[name], int, range(len(moves) + 1)) for name in ("place", "tip"))
    helped, finished = (checked(fields[name], bool) for name in ("helped", "finished"))
    return SavedPlay(moves, place, tip, helped, checked(fields["take_backs"], int), finished)


def encode(game: SavedGame) -> object:
    fields = game._asdict() | game.play._asdict()
    del fields["play"]
    return fields


def merge(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    return ours._replace(play=ours.play.including(theirs.play))


def join(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """Both trees, and our place unless we have made no move. Help counts if either had it."""
    words = ours if ours.title or ours.note else theirs
    play = ours.play.including(theirs.play) if ours.play.moves else theirs.play
    helped = ours.play.helped or theirs.play.helped
    return ours._replace(title=words.title, note=words.note, play=play._replace(helped=helped))
