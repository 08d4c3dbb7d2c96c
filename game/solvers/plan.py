"""What a search for the best play gives back."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.board import Cell

Report = Callable[[int], object]  # told of each better result that a search finds on its way


def ignore(result: int) -> None:
    """The `Report` of somebody who only wants the end."""


class Plan(NamedTuple):
    moves: tuple[Cell, ...]  # from the position that was searched to the end of the game
    result: int  # the final score or time, counted from the start of the game
    bound: int  # no play does better than this

    @property
    def proven(self) -> bool:
        return self.result == self.bound
