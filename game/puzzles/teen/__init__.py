"""Teen shark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.puzzles.parts import Parts
from game.rules.teen import Sea

if TYPE_CHECKING:
    from game.checking.problem import Problem
    from game.engine.generator import BoardGenerator
    from game.engine.puzzle import Puzzle
    from game.ui.board.editing import Editing
    from game.ui.board.view import View


class Teen(Parts[Sea]):
    @property
    def puzzle(self) -> Puzzle[Sea]:
        from game.puzzles.teen.puzzle import PUZZLE

        return PUZZLE

    @property
    def generator(self) -> BoardGenerator[Sea]:
        from game.puzzles.teen.generator import GENERATOR

        return GENERATOR

    @property
    def problem(self) -> Problem[Sea]:
        from game.puzzles.teen.problem import PROBLEM

        return PROBLEM

    @property
    def view(self) -> View[Sea]:
        from game.puzzles.teen.view import VIEW

        return VIEW

    @property
    def editing(self) -> Editing[Sea]:
        from game.puzzles.teen.editing import EDITING

        return EDITING
