"""Zoom and pan, for a board whose cells are too small to read or to touch."""

from functools import partial
from math import dist, log

from game.core.message import say
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.controls import ARROWS
from game.ui.motion import clamp, slide
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import Button

COMFORTABLE = 32  # cells smaller than this are worth zooming in on
LARGEST = 64
EDGE = 0.25  # cells of margin past the board, so that a shark on its edge is whole
NOTCH = 1.15  # zoom moves in notches, since every new size means drawing every sprite again


class Camera:
    def __init__(self) -> None:
        self.following = True
        self._zoom = 1.0
        self._centre: Point = (0, 0)  # in cells from the top left corner
        self._whole: Grid | None = None
        self._grid: Grid | None = None

    @property
    def zoomed(self) -> bool:
        return self._notches > 0

    @property
    def _notches(self) -> int:
        return round(log(self._zoom, NOTCH))

    def _cell(self, whole: Grid) -> float:
        return round(whole.cell * NOTCH**self._notches) if self.zoomed else whole.cell

    def look(self, ui: Surface, whole: Grid, subject: Point) -> Grid:
        """The grid to draw, given the one that fits. While it follows, `subject` stays in view."""
        self._whole, window = whole, whole.window
        self._zoom = clamp(self._zoom, 1, max(1, LARGEST / whole.cell))
        if not self.zoomed:
            self._grid, self._centre = whole, subject
            return whole

        cell = self._cell(whole)
        reach = min(whole.side, window.width / cell) / 2
        low, high = reach - EDGE, whole.side - reach + EDGE
        goal = subject if self.following else self._centre
        goal = clamp(goal[0], low, high), clamp(goal[1], low, high)
        if self.following and not ui.reduced_motion and dist(goal, self._centre) * cell > 1:
            goal, ui.moving = slide(self._centre, goal, min(1, ui.elapsed * 9)), True
        self._centre = clamp(goal[0], low, high), clamp(goal[1], low, high)
        x, y = (round(window.centre[axis] - self._centre[axis] * cell) for axis in (0, 1))
        self._grid = Grid(whole.side, cell, x, y, window)
        for key, (dx, dy) in ARROWS.items():
            ui.controls.key(f"shift+{key}", partial(self.pan, -dx * cell * 3, -dy * cell * 3))
        return self._grid

    def tools(self, whole: Grid) -> list[Button]:
        if whole.cell >= COMFORTABLE and not self.zoomed:
            return []
        return [Button(say("stage.zoom"), self._toggle, "zoom", ("v",), on=self.zoomed)]

    def pan(self, dx: float, dy: float) -> None:
        if self._grid and self.zoomed:
            cell, self.following = self._grid.cell, False
            self._centre = self._centre[0] - dx / cell, self._centre[1] - dy / cell

    def pinch(self, about: Point, factor: float, dx: float, dy: float) -> None:
        """Zoom, keeping the place under `about` where it is."""
        if not self._whole or self._whole.cell >= theme.TOUCH:
            return
        fit, middle = self._whole.cell, self._whole.window.centre
        if not self.zoomed:
            self._centre = self._whole.side / 2, self._whole.side / 2
        old, self._zoom = self._cell(self._whole), clamp(self._zoom * factor, 1, LARGEST / fit)
        shift = 1 / old - 1 / self._cell(self._whole)
        x, y = (self._centre[axis] + (about[axis] - middle[axis]) * shift for axis in (0, 1))
        self._centre, self.following = (x, y), False
        self.pan(dx, dy)

    def _toggle(self) -> None:
        if self._whole:
            touchable = theme.TOUCH * NOTCH**0.5 / self._whole.cell
            self._zoom = 1 if self.zoomed else touchable
            self.following = True
