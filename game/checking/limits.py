"""How long a program may take on one board, in seconds of processor time."""

from typing import NamedTuple

from game.checking.languages import BY_ID
from game.problems.problem import Problem
from game.rules.board import Board

MOST_SECONDS = 9  # so that an endless loop gets its verdict soon


class Limit(NamedTuple):
    judge: float
    allowed: float  # here, with a margin, since this computer is not the judge's


def time_limit(problem: Problem[Board], language_id: str, timeout: float | None = None) -> Limit:
    """A command may be in any language, so it is allowed the most."""
    if not (language := BY_ID.get(language_id)):
        return Limit(problem.seconds, timeout or MOST_SECONDS)
    times, plus = language.extra_time if problem.extra_time else (1, 0)
    judge = problem.seconds * times + plus
    return Limit(judge, timeout or min(judge * language.margin, MOST_SECONDS))
