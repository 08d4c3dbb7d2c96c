"""Searches for boards that make good puzzles. One seed always gives one board."""

from game.core.kinds import part
from game.core.work import Work
from game.rules.board import Board

DIFFICULTIES = ("easy", "medium", "hard")


def generate(kind: str, seed: int, difficulty: str, side: int | None = None) -> Work[Board]:
    work: Work[Board] = part("generators", kind).generate(seed, difficulty, side)
    return work
