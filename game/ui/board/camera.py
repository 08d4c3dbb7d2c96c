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


def most_zoom(whole: Grid) -> float:
    return max(1, LARGEST / whole.cell)


class Camera:
    def __init__(self) -> None:
        self.following = True
        self._zoom = 1.0
        self._centre: Point = (0, 0)  # in cells from the top left corner
        self._whole: Grid | None = None  # the grid that fits, as last shown

    @property
    def zoomed(self) -> bool:
        return self._notches > 0

    @property
    def offered(self) -> bool:
        """Whether the board, as last shown, had a button for zooming."""
        return bool(self._whole and self.tools(self._whole))

    @property
    def _notches(self) -> int:
        return round(log(self._zoom, NOTCH))

    def _cell(self, whole: Grid) -> float:
        return round(whole.cell * NOTCH**self._notches) if self.zoomed else whole.cell

    def look(self, ui: Surface, whole: Grid, subject: Point) -> Grid:
        """The grid to draw, given the one that fits. While it follows, `subject` stays in view."""
        ui.controls.timer(partial(self._tick, whole, subject, ui.reduced_motion))
        ui.moving |= self._zoom > most_zoom(whole)  # the window has grown
        if not self.zoomed:
            return whole
        cell, window = self._cell(whole), whole.window
        centre, gliding = self._glide(whole, subject, ui.reduced_motion, 0)
        ui.moving |= gliding
        for key, (dx, dy) in ARROWS.items():
            ui.controls.key(f"shift+{key}", partial(self.pan, -dx * cell * 3, -dy * cell * 3))
        x, y = (round(window.centre[axis] - centre[axis] * cell) for axis in (0, 1))
        return Grid(whole.side, cell, x, y, window)

    def _tick(self, whole: Grid, subject: Point, at_once: bool, seconds: float) -> None:
        self._whole, self._zoom = whole, min(self._zoom, most_zoom(whole))
        self._centre = self._glide(whole, subject, at_once, seconds)[0] if self.zoomed else subject

    def _glide(
        self, whole: Grid, subject: Point, at_once: bool, seconds: float
    ) -> tuple[Point, bool]:
        """The centre of the view after some seconds, and whether it is on its way to `subject`."""
        cell = self._cell(whole)
        reach = min(whole.side, whole.window.width / cell) / 2
        low, high = reach - EDGE, whole.side - reach + EDGE
        x, y = subject if self.following else self._centre
        goal = clamp(x, low, high), clamp(y, low, high)
        gliding = self.following and not at_once and dist(goal, self._centre) * cell > 1
        x, y = slide(self._centre, goal, min(1, seconds * 9)) if gliding else goal
        return (clamp(x, low, high), clamp(y, low, high)), gliding

    def tools(self, whole: Grid) -> list[Button]:
        if whole.cell >= COMFORTABLE and not self.zoomed:
            return []
        return [Button(say("stage.zoom"), self._toggle, "zoom", ("v",), on=self.zoomed)]

    def pan(self, dx: float, dy: float) -> None:
        if self._whole and self.zoomed:
            cell, self.following = self._cell(self._whole), False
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
