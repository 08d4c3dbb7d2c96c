"""What the states of all puzzles have in common."""

from typing import Protocol, TypeVar

# Cells are numbered in reading order: `row * side + column`, from 0 at the top left.
Cell = int
NOWHERE: Cell = -1


class Board(Protocol):
    """An immutable, hashable state. A level's board is simply the state before any move.

    It is drawn on a square of cells, `side` by `side`, and may hold anything else besides.
    """

    def __hash__(self) -> int: ...

    @property
    def kind(self) -> str: ...

    @property
    def side(self) -> int: ...

    @property
    def shark(self) -> Cell:
        """Where the player's shark is."""


State = TypeVar("State", bound=Board)  # the boards of one puzzle
