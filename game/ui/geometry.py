"""Rectangles, and ways to cut them up."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.ops import Point


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        common = self.within(other)
        return common.width > 0 and common.height > 0

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        width, height = max(0, self.width - 2 * across), max(0, self.height - 2 * down)
        return Rect(self.x + across, self.y + down, width, height)

    def centred(self, width: float, height: float) -> "Rect":
        """A rectangle in the middle of this one, and no bigger."""
        return around(self.centre, min(width, self.width), min(height, self.height))

    def within(self, other: "Rect") -> "Rect":
        """The part that lies inside `other`."""
        x, y = min(max(self.x, other.x), other.right), min(max(self.y, other.y), other.bottom)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    # Each cut gives the piece taken, then the rest.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y + height + gap, self.width, max(0, self.height - height - gap))
        return Rect(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y, self.width, max(0, self.height - height - gap))
        return Rect(self.x, self.bottom - height, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, max(0, self.width - width - gap), self.height)
        return Rect(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y, max(0, self.width - width - gap), self.height)
        return Rect(self.right - width, self.y, width, self.height), rest

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        spans = _spans(self.x, self.width, weights, gap)
        return [Rect(x, self.y, width, self.height) for x, width in spans]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list["Rect"]:
        spans = _spans(self.y, self.height, weights, gap)
        return [Rect(self.x, y, self.width, height) for y, height in spans]


def around(centre: Point, width: float, height: float | None = None) -> Rect:
    height = width if height is None else height
    return Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _spans(
    start: float, length: float, weights: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit = max(0, length - gap * (len(shares) - 1)) / sum(shares)
    spans = []
    for share in shares:
        spans.append((start, share * unit))
        start += share * unit + gap
    return spans
