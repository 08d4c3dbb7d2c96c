"""How a player chooses the moves of one puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from game.core.message import Message, Words
from game.engine.jobs import Worker
from game.engine.timeline import Moment
from game.rules.board import Cell, State
from game.ui.board.grid import Grid
from game.ui.ops import Colour
from game.ui.surface import Surface
from game.ui.widgets import Button


class Turn(NamedTuple, Generic[State]):
    """The choice before the player."""

    state: State
    move: Callable[[Cell], object]
    colour: Colour
    shown: bool  # False while the last move still plays: it can be taken, but is not lit yet
    best: Sequence[Cell] = ()  # the moves that a hint gives away


class Steering(ABC, Generic[State]):
    def update(self, worker: Worker) -> None:
        return

    @abstractmethod
    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[State]) -> None:
        """Declare the moves, and draw what lies beneath the fish."""

    @abstractmethod
    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[State], moment: Moment[State]) -> None:
        """Draw what lies over the fish."""

    @abstractmethod
    def prompt(self, turn: Turn[State]) -> tuple[Message, Words]:
        """What to do, and what the move that the player is eyeing would do, if there is one."""

    @abstractmethod
    def tip(self, turn: Turn[State]) -> Message:
        """The most useful thing to know here, for a screen with no room for a legend."""

    def tap(self, turn: Turn[State], cell: Cell, touch: bool) -> None:
        """A click or tap on the board that no control took."""
        return

    def drag(self, turn: Turn[State], dx: float, dy: float) -> None:
        return

    def release(self) -> None:
        return

    def tools(self) -> list[Button]:
        return []
