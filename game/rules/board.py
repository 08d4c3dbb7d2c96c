"""What the states of all puzzles have in common."""

from typing import Protocol

# Cells are numbered in reading order: `row * side + column`, from 0 at the top left.
Cell = int
NOWHERE: Cell = -1


class Board(Protocol):
    """An immutable, hashable state. A level's board is simply the state before any move."""

    def __hash__(self) -> int: ...

    @property
    def kind(self) -> str: ...

    @property
    def side(self) -> int: ...

    @property
    def shark(self) -> Cell: ...
