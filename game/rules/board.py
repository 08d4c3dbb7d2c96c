"""What the states of all puzzles have in common."""

from functools import cache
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
        """Where the player's shark is, or NOWHERE in a problem that has none."""


State = TypeVar("State", bound=Board)  # the boards of one puzzle


@cache
def beside(side: int, cell: Cell) -> tuple[Cell, ...]:
    """The cells that share an edge with it, in reading order."""
    row, column = divmod(cell, side)
    places = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
    return tuple(y * side + x for y, x in places if 0 <= y < side and 0 <= x < side)
