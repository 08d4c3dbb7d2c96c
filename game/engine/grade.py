"""How good a finished game was. The only place that decides it."""

from enum import IntEnum
from typing import NamedTuple

from game.engine.puzzle import Puzzle
from game.rules.board import Board
from game.solvers.plan import Plan

DECENT_PERCENT = 30  # a result this close to the best earns a star, as does the judge's answer
MOST_STARS = 3


class Help(IntEnum):
    """How a move came to be made. Saves hold these numbers."""

    NONE = 0
    HINTED = 1  # by the player, after seeing a hint, a review or somebody else's play
    GIVEN = 2  # by auto-play, or in a share code


class Finish(NamedTuple):
    result: int
    help: Help


class Grade(NamedTuple):
    gap: int  # negative when the player beat a best that was not proven
    stars: int
    given: bool = False  # the player did not finish it
    lost: bool = False  # it ended without a win, which earns nothing even if none was possible


def grade(puzzle: Puzzle[Board], finish: Finish, par: Plan, answer: int) -> Grade:
    gap = puzzle.shortfall(finish.result, par.result)
    given, lost = finish.help is Help.GIVEN, finish.result == puzzle.loss
    if given or lost:
        return Grade(gap, 0, given, lost)
    if gap <= 0:
        return Grade(gap, MOST_STARS if finish.help is Help.NONE else 2)
    close = 100 * gap <= DECENT_PERCENT * abs(par.result)
    return Grade(gap, 1 if close or puzzle.shortfall(finish.result, answer) <= 0 else 0)
