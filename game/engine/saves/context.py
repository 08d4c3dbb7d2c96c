"""What every save needs from the rest of the game."""

from collections.abc import Callable, Collection
from typing import NamedTuple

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
