"""Moves tried out without being played."""

from itertools import pairwise

from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.rules.board import Board

DEPTH = 2  # milestones


class Peek:
    def __init__(self, puzzle: Puzzle[Board], start: Position[Board]) -> None:
        self._puzzle = puzzle
        self._line = [start]

    @property
    def position(self) -> Position[Board]:
        return self._line[-1]

    @property
    def depth(self) -> int:
        states = (position.state for position in self._line)
        return sum(self._puzzle.is_milestone(*pair) for pair in pairwise(states))

    @property
    def spent(self) -> bool:
        return self.depth >= DEPTH

    @property
    def moves(self) -> list[Move]:
        return [position.move for position in self._line[1:]]

    def play(self, move: Move) -> bool:
        if following := None if self.spent else self._puzzle.after(self.position, move):
            self._line.append(following)
        return following is not None

    def undo(self) -> None:
        if self.moves:
            self._line.pop()
