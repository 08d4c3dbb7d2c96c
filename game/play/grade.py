"""How good a finished game was. The only place that decides it."""

from typing import Any, NamedTuple

from game.puzzles.puzzle import Puzzle
from game.solvers.plan import Plan

DECENT_PERCENT = 30  # a result this close to the best earns a star, as does the judge's answer
MOST_STARS = 3


class Grade(NamedTuple):
    gap: int  # negative when the player beat a best that was not proven
    stars: int


def grade(puzzle: Puzzle[Any], result: int, par: Plan, answer: int, helped: bool) -> Grade:
    gap = puzzle.shortfall(result, par.result)
    if gap <= 0:
        return Grade(gap, 2 if helped else MOST_STARS)
    close = 100 * gap <= DECENT_PERCENT * par.result
    return Grade(gap, 1 if close or puzzle.shortfall(result, answer) <= 0 else 0)
