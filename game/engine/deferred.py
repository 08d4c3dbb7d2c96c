"""What the engine needs of modules that are slow to import.

The page shows a newcomer's menu without them, so each is imported when it is first called for.
"""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import cast

from game.boards.level import Level
from game.rules.board import Board


def _key_of(board: Board) -> str:
    from game.boards import one_line

    return one_line.write(board)


# Saves are keyed by board. Cached, because the level list asks for each of its own in every frame.
key_of = cast(Callable[[Board], str], lru_cache(maxsize=256)(_key_of))


def board_of(kind: str, key: str) -> Board:
    from game.boards import one_line

    return one_line.parse(kind, key)


def is_draft(kind: str, key: str) -> bool:
    from game.boards import one_line

    return one_line.is_draft(kind, key)


def read_level(file: str) -> Level:
    from game.boards.reader import read

    return read(file).levels[0]


def streak(played: Collection[str], today: str) -> int:
    from game.engine import calendar

    return calendar.streak(played, today)


def is_day(text: str) -> bool:
    from game.engine import calendar

    return calendar.is_day(text)
