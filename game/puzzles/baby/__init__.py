"""Baby shark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.puzzles.parts import Parts
from game.rules.baby import Aquarium

if TYPE_CHECKING:
    from game.checking.problem import Problem
    from game.engine.generator import BoardGenerator
    from game.engine.puzzle import Puzzle
    from game.ui.board.editing import Editing
    from game.ui.board.view import View


class Baby(Parts[Aquarium]):
    @property
    def puzzle(self) -> Puzzle[Aquarium]:
        from game.puzzles.baby.puzzle import PUZZLE

        return PUZZLE

    @property
    def generator(self) -> BoardGenerator[Aquarium]:
        from game.puzzles.baby.generator import GENERATOR

        return GENERATOR

    @property
    def problem(self) -> Problem[Aquarium]:
        from game.puzzles.baby.problem import PROBLEM

        return PROBLEM

    @property
    def view(self) -> View[Aquarium]:
        from game.puzzles.baby.view import VIEW

        return VIEW

    @property
    def editing(self) -> Editing[Aquarium]:
        from game.puzzles.baby.editing import EDITING

        return EDITING
