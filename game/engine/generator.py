"""Searches for boards that make good puzzles. One seed always gives one board."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.message import GameError, say
from game.core.work import Work
from game.engine import calendar
from game.rules.board import State

DIFFICULTIES = ("easy", "medium", "hard", "expert")


class BoardGenerator(NamedTuple, Generic[State]):
    sides: Mapping[str, Sequence[int]]  # difficulty -> the sides that can give it
    search: Callable[[int, str, int | None], Work[State]]  # of a seed, a difficulty and a side
    usual_sides: Mapping[str, Sequence[int]]  # those that it picks from, if given none

    def generate(self, seed: int, difficulty: str, side: int | None = None) -> Work[State]:
        """A side that cannot give the difficulty is refused at once, before any work."""
        sides = self.sides[difficulty]
        if side is not None and side not in sides:
            name = say(f"generate.{difficulty}")
            raise GameError(say("generate.side", side=side, difficulty=name, sides=list(sides)))
        return self.search(seed, difficulty, side)

    def daily(self, date: str) -> Work[State]:
        """The puzzle of a day given as YYYY-MM-DD. Its seed is the date's digits."""
        return self.generate(int(date.replace("-", "")), calendar.difficulty(date))
