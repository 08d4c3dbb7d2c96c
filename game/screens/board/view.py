"""What a puzzle must offer to the screens: its picture, its way of moving, its editing tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from game.core.kinds import part
from game.core.message import Message, Words
from game.play.draft import Contents
from game.play.timeline import Moment
from game.play.worker import Worker
from game.puzzles.position import State
from game.rules.board import Cell
from game.screens.board.grid import Grid, draw_floor, in_basin
from game.ui.geometry import Rect
from game.ui.ops import Colour, Point
from game.ui.surface import Surface
from game.ui.widgets import Button


class Figure(NamedTuple):
    """A number on the scoreboard."""

    label: Message
    value: int | None  # None while it is being worked out
    colour: Colour
    pips: tuple[int, int] | None = None  # so many of so many


class Sign(NamedTuple):
    """One line of a legend."""

    draw: Callable[[Surface, Grid], None]  # into cell 0
    means: Message


class View(ABC, Generic[State]):
    has_tree: bool
    # For each line of the pseudocode, the beats that are on it.
    listing: Sequence[tuple[str, ...]]
    legend: tuple[Sign, ...]  # of the board itself; the next two add to it
    search_legend: tuple[Sign, ...]
    play_legend: tuple[Sign, ...]
    telling: tuple[str, float]  # the beat, and the point in it, that best shows a move as a still
    example: State  # for the page on how to play

    @abstractmethod
    def draw_still(self, ui: Surface, grid: Grid, state: State) -> None: ...

    @abstractmethod
    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[State], numbered: bool) -> None:
        """`numbered` adds the numbers that a program has and a player does not need."""

    @abstractmethod
    def draw_change(
        self, ui: Surface, grid: Grid, old: State, new: State, way: Sequence[Cell], progress: float
    ) -> None:
        """Between any two states, which need not follow the rules. The shark goes along `way`."""

    @abstractmethod
    def draw_thumbnail(self, ui: Surface, grid: Grid, board: State) -> None:
        """Small, still and without numbers."""

    def draw_choices(self, ui: Surface, grid: Grid, moment: Moment[State]) -> None:
        """Beneath the fish, for someone who only watches: what the solver is choosing from."""
        return

    def draw_gain(self, ui: Surface, grid: Grid, moment: Moment[State], goal: Point) -> None:
        """Whatever flies from the board to the first figure of the scoreboard."""
        return

    @abstractmethod
    def shark_at(self, grid: Grid, moment: Moment[State]) -> Point: ...

    @abstractmethod
    def figures(
        self, moment: Moment[State], answer: int | None
    ) -> tuple[list[Figure], list[Figure]]:
        """The figures that go before the best possible, and those that go after it."""

    @abstractmethod
    def describe(self, state: State) -> list[Message]:
        """The board row by row, for a screen reader."""

    def draw_board(self, ui: Surface, rect: Rect, state: State) -> Grid:
        grid = in_basin(ui, rect, state.side)
        draw_floor(ui, grid)
        self.draw_still(ui, grid, state)
        return grid


class Offer(NamedTuple, Generic[State]):
    """The choice before the player."""

    state: State
    move: Callable[[Cell], object]
    colour: Colour
    shown: bool  # False while the last move still plays: it can be taken, but is not lit yet
    best: Sequence[Cell] = ()  # the moves that a hint gives away


class Steering(ABC, Generic[State]):
    """How a player chooses moves."""

    @abstractmethod
    def draw_under(self, ui: Surface, grid: Grid, offer: Offer[State]) -> None:
        """Declare the moves, and draw what lies beneath the fish."""

    @abstractmethod
    def draw_over(
        self, ui: Surface, grid: Grid, offer: Offer[State], moment: Moment[State]
    ) -> None:
        """Draw what lies over the fish."""

    @abstractmethod
    def prompt(self, offer: Offer[State]) -> tuple[Message, Words]:
        """What to do, and what the move that the player is eyeing would do, if there is one."""

    @abstractmethod
    def tip(self, offer: Offer[State]) -> Message:
        """The most useful thing to know here, for a screen with no room for a legend."""

    def tap(self, offer: Offer[State], cell: Cell, touch: bool) -> None:
        """A click or tap on the board that no control took."""
        return

    def drag(self, offer: Offer[State], dx: float, dy: float) -> None:
        return

    def release(self) -> None:
        return

    def tools(self) -> list[Button]:
        return []


class Tool(NamedTuple):
    name: Message
    keys: tuple[str, ...]
    apply: Callable[[Contents, Cell], Contents]
    draw: Callable[[Surface, Rect, Colour], None]
    paints: bool = True  # dragging applies it to every cell on the way


def icon(name: str) -> Callable[[Surface, Rect, Colour], None]:
    return lambda ui, rect, ink: ui.sprite(f"icon-{name}", rect.centre, rect.height - 2, ink)


class Toolbox(NamedTuple):
    """How a puzzle is edited."""

    tools: Sequence[Tool]
    starter: Any  # the board that a new editor holds
    picture: Callable[[Contents], Any]  # a state to draw, even for an invalid board
    mend: Callable[[Contents], Contents] = lambda cells: cells  # after a change of size


class Kit(NamedTuple):
    view: View[Any]
    steering: Callable[[Any, Worker], Steering[Any]]  # for a board
    toolbox: Toolbox


def kit_of(kind: str) -> Kit:
    kit: Kit = part("screens", kind).KIT
    return kit
