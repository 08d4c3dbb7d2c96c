"""One player's game on one board: the moves made, the ones taken back, and any help had."""

from collections.abc import Iterable
from typing import Any

from game.puzzles import puzzle_of
from game.puzzles.position import Position
from game.rules.board import Board, Cell


class Attempt:
    def __init__(self, board: Board, helped: bool = False) -> None:
        self.board = board
        self.puzzle = puzzle_of(board.kind)
        self.root: Position[Any] = Position(self.puzzle.opening(board))
        self.position = self.root
        self.undone: list[Position[Any]] = []  # the next to redo is last
        self.helped = helped
        self.visited = 0  # the `order` of the newest position

    @property
    def over(self) -> bool:
        return self.puzzle.is_over(self.position.state)

    def play(self, move: Cell) -> bool:
        """Make a move, if it is allowed."""
        following = self.puzzle.after(self.position, move)
        if following:
            self.position = following.kept()
            if self.position is following:
                self.visited = following.order = self.visited + 1
            if not self.undone or self.undone.pop() is not self.position:
                self.undone.clear()
        return following is not None

    def replay(self, moves: Iterable[Cell]) -> bool:
        """Play these moves from the start, as far as they are allowed. True if all of them were."""
        self.go_to(self.root)
        return all(self.play(move) for move in moves)

    def go_to(self, position: Position[Any]) -> None:
        """Stand on any position of the tree. Going back along the game can be redone."""
        line = self.undone + list(self.position.ancestry())
        self.undone = line[: line.index(position)] if position in line else []
        self.position = position
