"""How one problem is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from game.core.message import Message, Words, say
from game.engine.timeline import Moment
from game.problems import problem_of
from game.problems.beat import as_rows
from game.rules.board import Cell, State
from game.ui import theme
from game.ui.board.grid import Grid, draw_floor, fitted, in_basin
from game.ui.board.steering import Steering
from game.ui.geometry import Rect
from game.ui.ops import Colour, Point
from game.ui.scenery import Scenery
from game.ui.surface import Surface

COLOURS = theme.MINT, theme.GOLD, theme.CORAL, "#6db6ffff", "#b99affff", "#f87fc0ff", "#dcc7a0ff"


class Figure(NamedTuple):
    """A number beside the board."""

    label: Message
    value: int | None  # None while it is being worked out
    colour: Colour
    pop: float = 0  # from 0 to 1, while it swells at a gain
    words: Words = ""  # to show instead of a value that is no amount


class LegendItem(NamedTuple):
    """One line of a legend."""

    draw: Callable[[Surface, Grid], None]  # into cell 0
    means: Message


class Panel(ABC, Generic[State]):
    """Something of a puzzle's own to show beside the board, where another has its tree."""

    name: Message

    @abstractmethod
    def draw(self, ui: Surface, rect: Rect, moment: Moment[State], by_rule: bool) -> None:
        """`by_rule`: the judge's algorithm is what moves the player's shark."""


class View(Generic[State]):
    """A plain grid of what each cell shows. It needs nothing but the Problem."""

    # The beat, and the point in it, that best shows a move as a still. By default, any.
    key_moment: tuple[str, float] = ("", 1)

    def draw_floor(self, ui: Surface, grid: Grid) -> None:
        draw_floor(ui, grid)

    def draw_still(self, ui: Surface, grid: Grid, state: State) -> None:
        for cell, (text, colour) in enumerate(problem_of(state.kind).cells(state)):
            if colour:
                grid.fill(ui, cell, COLOURS[(colour - 1) % len(COLOURS)])
            size = min(theme.TITLE, grid.cell * min(0.45, 1.3 / max(1, len(text))))
            ui.text(text, grid.centre(cell), size, theme.DARK if colour else theme.INK)

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[State], numbered: bool) -> None:
        """`numbered` adds the numbers that a program has and a player does not need."""
        self.draw_still(ui, grid, moment.beat.state)
        for mark in moment.beat.marks:
            grid.outline(ui, mark.cell, theme.INK, 1.6)

    def before(self, moment: Moment[State]) -> State:
        """Of a problem that is no game: the state from which the step starts."""
        position = moment.beat.position
        return (position.parent or position).state

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: State) -> None:
        """Small and still, with its floor. It may hold no layer."""
        for cell in range(board.side**2):
            grid.fill(ui, cell, theme.CELL)
        self.draw_still(ui, grid, board)

    def draw_choices(self, ui: Surface, grid: Grid, moment: Moment[State]) -> None:
        """Beneath the fish, for someone who only watches: what the solver is choosing from."""

    def draw_gain(self, ui: Surface, grid: Grid, moment: Moment[State], goal: Point) -> None:
        """Whatever flies from the board to the first figure of the scoreboard."""

    def figures(self, moment: Moment[State]) -> list[Figure]:
        """The result so far, then any others that are worth hearing."""
        state = moment.beat.state
        totals = problem_of(state.kind).totals(state).items()
        return [Figure(say(f"{state.kind}.{name}"), value, theme.INK) for name, value in totals]

    def describe(self, state: State) -> list[Message]:
        """The board row by row, for a screen reader."""
        rows = enumerate(as_rows(state.side, problem_of(state.kind).cells(state)), start=1)
        return [say("stage.row", row=row, cells=[it.text for it in faces]) for row, faces in rows]

    def draw_card(
        self, ui: Surface, rect: Rect, board: State, ringed: tuple[Cell, ...] = ()
    ) -> None:
        """The thumbnail, for a list of boards."""

        def draw(local: Rect) -> None:
            ui.box(local, 8, theme.SOLID_PANEL)
            grid = fitted(local.inset(3), board.side)
            self.draw_thumbnail(ui, grid, board)
            for cell in ringed:
                grid.outline(ui, cell, theme.INK)

        ui.layer((board, ringed), rect, draw)

    def draw_board(self, ui: Surface, rect: Rect, state: State) -> Grid:
        grid = in_basin(ui, rect, state.side)
        self.draw_floor(ui, grid)
        self.draw_still(ui, grid, state)
        return grid


class GameView(View[State], ABC):
    """What playing needs as well."""

    has_tree: bool  # whether its lines are few enough to draw as a tree
    scenery: Sequence[Scenery] = ()  # for each chapter
    has_status = False
    has_walkthrough = False  # of its code, in walkthrough.py
    legend: Sequence[LegendItem]  # for the page on how to play
    example: State  # for the same page
    rules: Sequence[Message]
    keys: Sequence[Message]  # its own, each reading "KEYS | what they do"

    @abstractmethod
    def steering(self, board: State) -> Steering[State]:
        """For one visit to one board."""

    def panel(self) -> Panel[State] | None:
        """For one visit to one board."""
        return None

    @abstractmethod
    def shark_at(self, grid: Grid, moment: Moment[State]) -> Point: ...

    def draw_status(self, ui: Surface, rect: Rect, moment: Moment[State]) -> None:
        """A line or two on where things stand, besides the result."""
        return

    def status(self, state: State) -> Words:
        """What `draw_status` says that no figure does."""
        return ""

    def jolt(self, moment: Moment[State]) -> float:
        """How hard the board is shaking, from 0 to 1."""
        return 0
