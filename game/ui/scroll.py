"""A window onto something taller, moved by wheel, finger, keys or focus."""

from collections.abc import Hashable, Iterator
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
        self.to_reveal: dict[Hashable, Rect] = {}  # each is scrolled to when its key is new

    def take(self, height: float, gap: float = 0) -> Rect:
        rect = Rect(self.window.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def take_rows(self, count: int, height: float) -> list[tuple[int, Rect]]:
        """Room for many rows. Gives only those in sight, each with its index."""
        top = self.take(count * height).cut_top(height)[0]
        first = max(0, int((self.window.y - top.y) // height))
        shown = range(count)[first : first + int(self.window.height // height) + 2]
        return [(index, top.moved(0, index * height)) for index in shown]

    def shows(self, rect: Rect) -> bool:
        return rect.bottom > self.window.y and rect.y < self.window.bottom


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self._most = 0.0
        self._speed = 0.0
        self._dragged: float | None = None  # since the last frame, while a finger is down
        self._revealed: set[Hashable] = set()

    @contextmanager
    def column(
        self, ui: Surface, window: Rect, arrows: bool = True, pages: bool = True
    ) -> Iterator[Column]:
        """The flags say which keys move it."""

        ui.controls.area(Area(window, drag=self._drag, release=self._release, wheel=self._wheel))
        keys = {"pageup": -0.9 * window.height, "pagedown": 0.9 * window.height} if pages else {}
        arrows = arrows and not ui.controls.focus  # with a focus, they move that
        for key, distance in (keys | {"up": -60, "down": 60} if arrows else keys).items():
            ui.controls.key(key, partial(self._move, distance))

        top = window.y - round(self.offset)
        column, first = Column(window, top), len(ui.controls.all)
        with ui.clip(window.inset(-4, 0)):
            yield column
        column.to_reveal |= {
            it.id: it.rect for it in ui.controls.all[first:] if it.id == ui.controls.focus
        }
        most = max(0, column.y - top - window.height)
        offset = clamp(self.offset + self._distance_to_reveal(column), 0, most)
        ui.moving |= offset != self.offset or bool(self._speed) or self._dragged is not None
        ui.controls.timer(partial(self._tick, column, most, ui.reduced_motion))
        ui.controls.trim(first, window)
        if most:
            length = max(24, window.height**2 / (window.height + most))
            y = window.y + (window.height - length) * offset / most
            ui.box(Rect(window.right + 3, y, 3, length), 1.5, theme.fade(theme.MUTED, 0.6))

    def _distance_to_reveal(self, column: Column) -> float:
        for key, rect in column.to_reveal.items():
            if key not in self._revealed:
                window = column.window
                return min(0, rect.y - window.y) or max(0, rect.bottom - window.bottom)
        return 0

    def _tick(self, column: Column, most: float, reduced_motion: bool, seconds: float) -> None:
        self._most = most
        self._move(self._distance_to_reveal(column))
        self._revealed = set(column.to_reveal)
        if not seconds:
            return
        if self._dragged is not None:
            self._speed, self._dragged = (self._speed + self._dragged / seconds) / 2, 0
        elif abs(self._speed) > 20 and not reduced_motion:
            self._move(self._speed * seconds)
            self._speed *= FRICTION**seconds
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
