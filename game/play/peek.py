"""Moves tried out without being played."""

from typing import Any

from game.puzzles.position import Position
from game.puzzles.puzzle import Puzzle
from game.rules.board import Cell

DEPTH = 2  # meals


class Peek:
    def __init__(self, puzzle: Puzzle[Any], start: Position[Any]) -> None:
        self._puzzle = puzzle
        self._start = self.position = start

    @property
    def meals(self) -> int:
        fish_left = self._puzzle.fish_left
        return fish_left(self._start.state) - fish_left(self.position.state)

    @property
    def spent(self) -> bool:
        return self.meals >= DEPTH

    @property
    def moves(self) -> tuple[Cell, ...]:
        return self.position.moves()[self._start.depth :]

    def play(self, move: Cell) -> bool:
        following = None if self.spent else self._puzzle.after(self.position, move)
        self.position = following or self.position
        return following is not None

    def back(self) -> None:
        if self.position is not self._start and self.position.parent:
            self.position = self.position.parent
