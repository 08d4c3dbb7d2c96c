"""What every save needs from the rest of the game."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple, cast

from game.core.message import Message
from game.engine.puzzle import Puzzle
from game.engine.saves.storage import Storage
from game.rules.board import Board


class Context(NamedTuple):
    storage: Storage
    tell: Callable[[Message], object]  # of a fault, which it may be told of again and again
    visit: str  # tells this tab or window from any other
    kinds: Collection[str]
    puzzle_of: Callable[[str], Puzzle[Board]]


def _key_of(board: Board) -> str:
    from game.boards import one_line  # a newcomer's menu should not wait for it

    return one_line.write(board)


# Saves are keyed by board. Cached, because the level list asks for each of its own in every frame.
key_of = cast(Callable[[Board], str], lru_cache(maxsize=256)(_key_of))
