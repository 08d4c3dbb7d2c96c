"""The list of problems. Each is a module here, whose `PROBLEM` is the table in `problem.py`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.problems.problem import Problem
    from game.rules.board import Board

GAMES = ["teen", "baby", "adult"]  # these have a folder in `puzzles/` and one in `mistakes/`
KINDS = [*GAMES, "seats", "blocks", "rain"]


def problem_of(kind: str) -> Problem[Board]:
    """It is imported only now, since the page's menu has to start without it."""
    problem: Problem[Board] = import_module(f"{__name__}.{kind}").PROBLEM
    return problem
