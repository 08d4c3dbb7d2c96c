"""A state together with the way that led to it: one node of a tree of games."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from game.rules.board import NOWHERE, Board, Cell

State = TypeVar("State", bound=Board)


class Position(Generic[State]):
    __slots__ = ("children", "depth", "move", "order", "parent", "state")

    def __init__(
        self, state: State, parent: "Position[State] | None" = None, move: Cell = NOWHERE
    ) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[Cell, Position[State]] = {}  # only those that were kept
        self.order = 0  # its place among those that a search or a player has reached

    def kept(self) -> "Position[State]":
        """This position as a lasting part of its parent's tree."""
        return self.parent.children.setdefault(self.move, self) if self.parent else self

    def ancestry(self) -> "Iterator[Position[State]]":
        """This position, then each one before it."""
        position: Position[State] | None = self
        while position:
            yield position
            position = position.parent

    def history(self) -> "list[Position[State]]":
        return list(self.ancestry())[::-1]

    def moves(self) -> tuple[Cell, ...]:
        return tuple(position.move for position in self.history()[1:])
