"""Searches for boards that make good puzzles. One seed always gives one board.

Each puzzle's module has `generate(seed, difficulty, side)`, and `SIDES`: for each difficulty, the
sides that can give it.
"""

from collections.abc import Sequence

from game.core.kinds import part
from game.core.message import GameError, say
from game.core.work import Work
from game.rules.board import Board

DIFFICULTIES = ("easy", "medium", "hard")


def generate(kind: str, seed: int, difficulty: str, side: int | None = None) -> Work[Board]:
    """A side that cannot give the difficulty is refused at once, before any work."""
    generator = part("generators", kind)
    sides: Sequence[int] = generator.SIDES[difficulty]
    if side is not None and side not in sides:
        level = say(f"generate.{difficulty}")
        raise GameError(say("generate.side", side=side, difficulty=level, sides=list(sides)))
    work: Work[Board] = generator.generate(seed, difficulty, side)
    return work


def daily(kind: str, date: str) -> Work[Board]:
    """The puzzle of a day given as YYYY-MM-DD. Its seed is the date's digits."""
    return generate(kind, int(date.replace("-", "")), "medium")
