"""How a player chooses the moves of one puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from game.core.message import Message, Words
from game.core.work import Work
from game.engine.jobs import Job, Worker
from game.engine.saves.progress import Settings
from game.engine.timeline import Moment
from game.problems.position import Move
from game.rules.board import Cell, State
from game.ui.board.grid import Grid
from game.ui.controls import Controls
from game.ui.surface import Surface
from game.ui.widgets import Button

Place = TypeVar("Place")


class Turn(NamedTuple, Generic[State]):
    """The choice before the player."""

    state: State
    move: Callable[[Move], object]
    controls: Controls
    hovered: Cell | None  # the cell under the mouse
    lit: bool  # False while the last move still plays: a key can choose, but nothing shows yet
    hinted: Move | None = None  # the move that a hint has given away
    zoomed: bool = False  # so a swipe moves the view, and not the shark


class Tip(NamedTuple):
    """A rule to teach, by pointing at a cell where it matters."""

    cell: Cell
    says: Message  # saves hold its key, once the player has seen it


class Steering(ABC, Generic[State]):
    keeps_note = False  # whether a level's note stays on show after the first move
    has_courses = False  # whether it can show where every rival is going
    tapped: Cell | None = None  # by a tap that only looks
    refused: int | None = None  # the last move that was tried, if it is not allowed
    _pointer: tuple[Cell | None, str | None] = None, None  # the mouse's cell, and the focus

    def update(self, worker: Worker, settings: Settings) -> None:
        return

    def follow_pointer(self, turn: Turn[State]) -> None:
        before, self._pointer = self._pointer, (turn.hovered, turn.controls.focus)
        if self._pointer not in (before, (None, None)):
            self.pointer_moved()

    def pointer_moved(self) -> None:
        self.refused = None

    def look_away(self) -> None:
        self.tapped = self.refused = None

    def pointed(self, turn: Turn[State]) -> Cell | None:
        """The cell that the player is looking at, by the mouse, a finger or the focus."""
        return None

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
        """What would come of the move that the player is pointing at."""
        return ""

    def next_step(self, turn: Turn[State]) -> Words:
        """How to go on from a preview."""
        return ""

    def replaces_board(self, turn: Turn[State]) -> bool:
        """Whether `draw_over` draws a future board, and so the present one must be left out."""
        return False

    def plan_buttons(self, turn: Turn[State]) -> list[Button]:
        """While moves are planned and not yet made: one step back, cancel, and play them."""
        return []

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


class Race(Generic[Place]):
    """Where the rule's shark is at each second, worked out once the player asks to race it."""

    def __init__(self, trail: Work[list[Place]]) -> None:

        self._trail, self._on = Job(trail), False

    def update(self, worker: Worker, on: bool) -> None:
        self._on = on
        worker.run(self._trail if on else None)

    @property
    def trail(self) -> list[Place] | None:
        """None while there is no ghost to show."""
        return self._trail.result if self._on else None
