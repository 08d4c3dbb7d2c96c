"""What is saved, and its form as JSON. `docs/saves.md` describes the format."""

import json
from collections.abc import Callable, Container
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast

from game.boards.level import Level
from game.core.catalogue import LANGUAGES
from game.core.kinds import KINDS
from game.core.message import GameError
from game.rules.board import Board

MOTIONS = ("", "full", "reduced")
SLOWEST, FASTEST = 0.25, 16
STARS = range(4)
RESULTS = range(10**9)

Content = TypeVar("Content")
Value = TypeVar("Value")
Fields = dict[str, Any]


class Settings(NamedTuple):
    language: str = ""  # "" follows the system
    sound: bool = True
    motion: str = ""  # one of MOTIONS; "" follows the system
    coaching: bool = False
    speed: float = 1


class Record(NamedTuple):
    stars: int
    result: int
    puzzle: str  # its kind, which says whether more is better


class SavedGame(NamedTuple):
    level: Level  # with the moves so far
    helped: bool = False  # by a hint or auto-play
    origin: str = ""  # where the level came from, in the screens' own terms


class Achievements(NamedTuple):
    settings: Settings
    records: dict[str, Record]  # by `board_key`


class NewerSaveError(ValueError):
    """A later version of the game wrote this save."""


class Format(NamedTuple, Generic[Content]):
    name: str
    version: int  # raise it for any new field or value, or an older build calls that damage
    blank: Content
    encode: Callable[[Content], Fields]
    decode: Callable[[Fields], Content]

    def spell(self, content: Content) -> str:
        return json.dumps({"version": self.version, **self.encode(content)}) + "\n"

    def parse(self, text: str) -> Content:
        """Raises `ValueError` for anything but a whole, valid save."""
        try:
            # As bytes, so that an editor's byte order mark passes and undecodable text does not.
            fields = checked(json.loads(text.encode()), dict)
            if checked(fields["version"], int) > self.version:
                raise NewerSaveError
            checked(fields["version"], int, [self.version])
            return self.decode(fields)
        except (KeyError, RecursionError, GameError) as fault:
            raise ValueError("damaged save") from fault


def checked(value: object, kind: type[Value], allowed: Container[Value] | None = None) -> Value:
    # The exact type, since JSON's `true` would pass for an int.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise ValueError(f"not an allowed {kind.__name__}")
    return value


def one_line(board: Board) -> str:
    """The board in the judge's format, on one line."""
    from game.boards.writer import write  # a newcomer's menu should not wait for it

    return "/".join(" ".join(row.split()) for row in write(board).splitlines())


# Cached, because the level list asks for every board's record in every frame.
board_key = cast(Callable[[Board], str], lru_cache(maxsize=256)(one_line))


def encode_achievements(achievements: Achievements) -> Fields:
    records = {key: record._asdict() for key, record in achievements.records.items()}
    return {"settings": achievements.settings._asdict(), "records": records}


def decode_achievements(fields: Fields) -> Achievements:
    records = checked(fields["records"], dict)
    return Achievements(
        decode_settings(checked(fields["settings"], dict)),
        {key: decode_record(checked(record, dict)) for key, record in records.items()},
    )


def decode_settings(fields: Fields) -> Settings:
    speed = fields["speed"]
    if type(speed) not in (int, float) or not SLOWEST <= speed <= FASTEST:
        raise ValueError("not an allowed speed")
    return Settings(
        checked(fields["language"], str, ("", *LANGUAGES)),
        checked(fields["sound"], bool),
        checked(fields["motion"], str, MOTIONS),
        checked(fields["coaching"], bool),
        speed,
    )


def decode_record(fields: Fields) -> Record:
    return Record(
        checked(fields["stars"], int, STARS),
        checked(fields["result"], int, RESULTS),
        checked(fields["puzzle"], str, KINDS),
    )


def encode_game(game: SavedGame | None) -> Fields:
    if game is None:
        return {"game": None}
    level = game.level._asdict() | {"board": board_key(game.level.board)}
    return {"game": level | {"helped": game.helped, "origin": game.origin}}


def decode_game(fields: Fields) -> SavedGame | None:
    if fields["game"] is None:
        return None
    from game.boards.reader import read  # nor for this

    game = checked(fields["game"], dict)
    (only,) = read(checked(game["board"], str).replace("/", "\n")).levels
    cells = range(only.board.side**2)
    level = Level(
        only.board,
        checked(game["title"], str),
        checked(game["note"], str),
        None if game["stated"] is None else checked(game["stated"], int),
        tuple(checked(move, int, cells) for move in checked(game["moves"], list)),
    )
    return SavedGame(level, checked(game["helped"], bool), checked(game["origin"], str))


ACHIEVEMENTS = Format(
    "progress", 1, Achievements(Settings(), {}), encode_achievements, decode_achievements
)
GAME: Format[SavedGame | None] = Format("game", 1, None, encode_game, decode_game)
