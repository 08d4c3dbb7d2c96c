"""Where saves are kept: a folder on the desktop, localStorage in the page."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from game.core.message import Message
from game.engine.puzzle import Puzzle
from game.rules.board import Board


class Storage(Protocol):
    """Named texts. Each method raises `OSError` when storage is full or forbidden."""

    def read(self, name: str) -> str | None:
        """The text, or None if there is none of that name."""

    def write(self, name: str, text: str) -> None:
        """Replace the text, wholly or not at all."""

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows from writing, where the platform can."""


class SaveContext(NamedTuple):
    """What every save needs from the rest of the game."""

    storage: Storage
    tell: Callable[[Message], object]  # warns the player, and may be given one fault many times
    visit: str  # an id that no other tab or window has
    kinds: Collection[str]
    puzzle_of: Callable[[str], Puzzle[Board]]
