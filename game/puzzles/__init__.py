"""The problems that are games too. Each has a folder here, with a module for each part.

A problem that is no game may have one too, with only its view.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.core.work import Work, paced
from game.problems import GAMES, problem_of

if TYPE_CHECKING:
    from game.engine.generator import BoardGenerator
    from game.engine.puzzle import Puzzle
    from game.problems.beat import Beat
    from game.rules.board import Board
    from game.ui.board.editing import Editing
    from game.ui.board.view import GameView, View
    from game.ui.board.walkthrough import Walkthrough


class Parts:
    """`view` is `VIEW` in view.py, and so on. Each is imported when it is first asked for."""

    puzzle: Puzzle[Board]
    generator: BoardGenerator[Board]
    view: GameView[Board]
    editing: Editing[Board]
    walkthrough: Walkthrough[Board, object]

    def __init__(self, kind: str) -> None:
        self._kind = kind

    if not TYPE_CHECKING:  # or mypy would accept any name

        def __getattr__(self, name: str) -> Any:
            part = getattr(import_module(f"{__name__}.{self._kind}.{name}"), name.upper())
            setattr(self, name, part)
            return part


PUZZLES = {kind: Parts(kind) for kind in GAMES}


def puzzle_of(kind: str) -> Puzzle[Board]:
    return PUZZLES[kind].puzzle


def view_of(kind: str) -> View[Board]:
    if kind in PUZZLES or problem_of(kind).has_view:
        return Parts(kind).view
    plain: View[Board] = import_module("game.ui.board.view").View()
    return plain


def tell_solution(board: Board) -> Work[list[Beat[Board]]]:
    """The way to the judge's answer. Where that is a search, only the best line that it finds."""
    steps = problem_of(board.kind).steps(board)
    if board.kind in PUZZLES and (puzzle := puzzle_of(board.kind)).answer_is_best:
        steps = puzzle.tell_plan(board, (yield from puzzle.best(puzzle.opening(board))))
    beats: list[Beat[Board]] = []
    yield from paced(map(beats.append, steps), batch=16)
    return beats
