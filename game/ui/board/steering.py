"""How a player chooses the moves of one puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from game.core.message import Message, Words
from game.engine.jobs import Worker
from game.engine.timeline import Moment
from game.problems.position import Move
from game.rules.board import Cell, State
from game.ui.board.grid import Grid
from game.ui.surface import Surface


class Turn(NamedTuple, Generic[State]):
    """The choice before the player."""

    state: State
    move: Callable[[Move], object]
    lit: bool  # False while the last move still plays: a key can choose, but nothing shows yet
    hinted: Move | None = None  # the move that a hint has given away
    zoomed: bool = False  # so a swipe moves the view, and not the shark


class Tip(NamedTuple):
    """A rule to teach, by pointing at a cell where it matters."""

    cell: Cell
    says: Message  # saves hold its key, once the player has seen it


class Steering(ABC, Generic[State]):
    keeps_note = False  # whether a level's note stays past the first move, as a plan to follow
    pointed: Cell | None = None  # what the player is looking at, as of the last drawing

    def update(self, worker: Worker, racing: bool) -> None:
        """`racing`: the player wants to see the judge's rule play along."""
        return

    @abstractmethod
    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[State]) -> None:
        """Declare the moves, and draw what lies beneath the fish."""

    @abstractmethod
    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[State], moment: Moment[State]) -> None:
        """Draw what lies over the fish."""

    @abstractmethod
    def prompt(self, ui: Surface, turn: Turn[State]) -> Message:
        """What to do."""

    def preview(self, turn: Turn[State]) -> Words:
        """What would come of the move that the player is pointing at, as of the last drawing."""
        return ""

    def hides(self, cell: Cell) -> bool:
        """Whether a preview shows something else in the place of what is in that cell."""
        return False

    def look_away(self) -> None:
        """Forget what a finger has asked about, and any refusal."""
        return

    def tips(self, state: State) -> Iterable[Tip]:
        """The rules that matter in this state, the most urgent first."""
        return ()

    def tap(self, turn: Turn[State], cell: Cell, touch: bool) -> None:
        """A click or tap on the board that no control took."""
        return

    def drag(self, turn: Turn[State], dx: float, dy: float) -> None:
        return

    def release(self) -> None:
        return
