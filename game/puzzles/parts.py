"""All that a puzzle's folder offers to the screens and the commands.

Each part is imported when it is first asked for: `solve` and the page's menu start much sooner for
not loading the rest.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic

from game.rules.board import State

if TYPE_CHECKING:
    from game.checking.problem import Problem
    from game.engine.generator import BoardGenerator
    from game.engine.puzzle import Puzzle
    from game.ui.board.editing import Editing
    from game.ui.board.view import View


class Parts(ABC, Generic[State]):
    @property
    @abstractmethod
    def puzzle(self) -> Puzzle[State]:
        """How it is played, solved and told."""

    @property
    @abstractmethod
    def generator(self) -> BoardGenerator[State]: ...

    @property
    @abstractmethod
    def problem(self) -> Problem[State]:
        """How programs are checked against it."""

    @property
    @abstractmethod
    def view(self) -> View[State]:
        """How it is drawn and steered."""

    @property
    @abstractmethod
    def editing(self) -> Editing[State]: ...
