"""A state together with the way that led to it: one node of a tree of moves."""

from collections.abc import Iterator
from typing import Generic

from game.rules.board import NOWHERE, Cell, State

Move = Cell  # where the player's shark goes


class Position(Generic[State]):
    __slots__ = ("children", "depth", "move", "order", "parent", "state")

    def __init__(
        self, state: State, parent: "Position[State] | None" = None, move: Move = NOWHERE
    ) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[Move, Position[State]] = {}
        self.order = 0  # how many positions the player, or the search, reached before this one

    def add_child(self, move: Move, state: State, order: int) -> "Position[State]":
        """A lasting part of the tree. A position made in any other way leaves its parent alone."""
        child = self.children[move] = Position(state, self, move)
        child.order = order
        return child

    def ancestry(self) -> "Iterator[Position[State]]":
        """This position, then each one before it."""
        position: Position[State] | None = self
        while position:
            yield position
            position = position.parent

    def history(self) -> "list[Position[State]]":
        return list(self.ancestry())[::-1]

    def moves(self) -> tuple[Move, ...]:
        return tuple(position.move for position in self.history()[1:])
