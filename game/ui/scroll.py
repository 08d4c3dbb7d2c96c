"""A window onto something taller, moved by wheel, finger, keys or focus."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.ui import theme
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.surface import Surface

FRICTION = 0.03  # the share of a fling's speed that is left after a second


class Column:
    """Hands out rows from the top down."""

    def __init__(self, window: Rect, top: float) -> None:
        self.window, self.y = window, top
        self.width = window.width

    def take(self, height: float, gap: float = 0) -> Rect:
        rect = Rect(self.window.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def shows(self, rect: Rect) -> bool:
        return rect.bottom > self.window.y and rect.y < self.window.bottom


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self._most = 0.0
        self._speed = 0.0
        self._dragged: float | None = None  # since the last frame, while a finger is down
        self._focus: str | None = None

    @contextmanager
    def column(
        self, ui: Surface, window: Rect, arrows: bool = True, pages: bool = True
    ) -> Iterator[Column]:
        """The flags say which keys move it."""
        self._coast(ui)
        ui.controls.area(Area(window, drag=self._drag, release=self._release, wheel=self._wheel))
        keys = {"pageup": -0.9 * window.height, "pagedown": 0.9 * window.height} if pages else {}
        arrows = arrows and not ui.controls.focus  # with a focus, they move that
        for key, distance in (keys | {"up": -60, "down": 60} if arrows else keys).items():
            ui.controls.key(key, partial(self._move, distance))

        top = window.y - round(self.offset)
        column, first = Column(window, top), len(ui.controls.all)
        with ui.clip(window.inset(-4, 0)):
            yield column
        self._most = max(0, column.y - top - window.height)
        before = self.offset
        self._follow_focus(ui, window, first)
        self._move(0)
        ui.moving |= self.offset != before
        ui.controls.trim(first, window)
        self._draw_bar(ui, window)

    def reveal(self, rect: Rect, window: Rect) -> None:
        self.offset += min(0, rect.y - window.y) or max(0, rect.bottom - window.bottom)

    def _follow_focus(self, ui: Surface, window: Rect, first: int) -> None:
        if ui.controls.focus != self._focus:
            self._focus = ui.controls.focus
            for control in ui.controls.all[first:]:
                if control.id == self._focus:
                    self.reveal(control.rect, window)

    def _draw_bar(self, ui: Surface, window: Rect) -> None:
        if self._most:
            length = max(24, window.height**2 / (window.height + self._most))
            top = window.y + (window.height - length) * self.offset / self._most
            ui.box(Rect(window.right + 3, top, 3, length), 1.5, theme.fade(theme.MUTED, 0.6))

    def _coast(self, ui: Surface) -> None:
        if not ui.elapsed:
            ui.moving |= bool(self._speed)
        elif self._dragged is not None:
            self._speed = (self._speed + self._dragged / ui.elapsed) / 2
            self._dragged, ui.moving = 0, True
        elif abs(self._speed) > 20 and not ui.reduced_motion:
            self._move(self._speed * ui.elapsed)
            self._speed *= FRICTION**ui.elapsed
            ui.moving = True
        else:
            self._speed = 0

    def _move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self._most)

    def _drag(self, _: float, down: float) -> None:
        self._dragged = (self._dragged or 0) - down
        self._move(-down)

    def _release(self) -> None:
        self._dragged = None

    def _wheel(self, down: float) -> None:
        self._speed = 0
        self._move(down)
