"""What a search for the best play gives back."""

from typing import NamedTuple

from game.rules.board import Cell


class Plan(NamedTuple):
    moves: tuple[Cell, ...]  # from the position that was searched to the end of the game
    result: int  # the final score or time, counted from the start of the game
    bound: int  # no play does better than this

    @property
    def proven(self) -> bool:
        return self.result == self.bound
