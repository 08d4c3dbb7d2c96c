"""Adult shark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.puzzles.parts import Parts
from game.rules.adult import Reef

if TYPE_CHECKING:
    from game.checking.problem import Problem
    from game.engine.generator import BoardGenerator
    from game.engine.puzzle import Puzzle
    from game.ui.board.editing import Editing
    from game.ui.board.view import View


class Adult(Parts[Reef]):
    @property
    def puzzle(self) -> Puzzle[Reef]:
        from game.puzzles.adult.puzzle import PUZZLE

        return PUZZLE

    @property
    def generator(self) -> BoardGenerator[Reef]:
        from game.puzzles.adult.generator import GENERATOR

        return GENERATOR

    @property
    def problem(self) -> Problem[Reef]:
        from game.puzzles.adult.problem import PROBLEM

        return PROBLEM

    @property
    def view(self) -> View[Reef]:
        from game.puzzles.adult.view import VIEW

        return VIEW

    @property
    def editing(self) -> Editing[Reef]:
        from game.puzzles.adult.editing import EDITING

        return EDITING
