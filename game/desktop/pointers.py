"""The mouse, its wheel and fingers, as the game's events."""

import math
from typing import Literal

import pygame

from game.ui.events import Event, Pinch, Pointer, Wheel
from game.ui.ops import Point

PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
PIXELS_A_NOTCH = 100
ZOOM_A_NOTCH = 1.15


class MouseAndTouch:
    """SDL reports the first finger on a screen twice: as a finger, and as a mouse."""

    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._fingers: dict[int, Point] = {}
        self._touching = False
        self._pinching = False

    def translate(self, event: pygame.Event, size: tuple[int, int]) -> Event | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return self._point(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._point(event) if event.button == pygame.BUTTON_LEFT else None
            case pygame.WINDOWLEAVE:
                return Pointer("cancel", *self._at)
            case pygame.MOUSEWHEEL:
                # A touchpad's pinch also arrives as Ctrl and the wheel.
                if pygame.key.get_mods() & pygame.KMOD_CTRL:
                    return Pinch(*self._at, ZOOM_A_NOTCH**event.precise_y)
                return Wheel(*self._at, -PIXELS_A_NOTCH * event.precise_y)
            case pygame.FINGERDOWN | pygame.FINGERMOTION:
                return self._touch(event.finger_id, (event.x * size[0], event.y * size[1]))
            case pygame.FINGERUP:
                self._fingers.pop(event.finger_id, None)
                if not self._fingers:
                    self._touching = self._pinching = False
        return None

    def _point(self, event: pygame.Event) -> Pointer | None:
        self._at = x, y = event.pos
        touch = getattr(event, "touch", False)
        self._touching |= touch and event.type == pygame.MOUSEBUTTONDOWN
        return None if self._pinching else Pointer(PHASES[event.type], x, y, touch)

    def _touch(self, finger: int, at: Point) -> Event | None:
        before = list(self._fingers.values())
        self._fingers[finger] = at
        after = list(self._fingers.values())
        # A Mac's touchpad has fingers too, but they never press on the screen.
        if not self._touching or len(after) < 2:
            return None
        if not self._pinching:
            self._pinching = True
            return Pointer("cancel", *self._at, touch=True)
        if len(before) < 2:
            return None
        old_x, old_y, old_span = _middle_and_span(*before[:2])
        x, y, span = _middle_and_span(*after[:2])
        return Pinch(x, y, span / old_span, x - old_x, y - old_y)


def _middle_and_span(first: Point, second: Point) -> tuple[float, float, float]:
    x, y = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
    return x, y, max(1, math.dist(first, second))
