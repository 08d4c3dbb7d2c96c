"""Easing. Progress runs from 0 to 1."""

from math import cos, pi, radians, sin

from game.ui.ops import Point


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return min(max(value, low), high)


def between(progress: float, start: float, end: float) -> float:
    """Progress through the part of an animation from `start` to `end`."""
    return clamp((progress - start) / (end - start))


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def swell(progress: float) -> float:
    """Up to 1 and back down to 0."""
    return sin(pi * progress) if 0 < progress < 1 else 0


def mix(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def slide(start: Point, end: Point, progress: float) -> Point:
    return mix(start[0], end[0], progress), mix(start[1], end[1], progress)


def swing(start: float, end: float, progress: float) -> float:
    """From one angle to another, the short way round."""
    return start + ((end - start + 180) % 360 - 180) * progress


def ahead(point: Point, angle: float, distance: float) -> Point:
    """Angles are degrees anticlockwise from up, as for sprites."""
    return point[0] - sin(radians(angle)) * distance, point[1] - cos(radians(angle)) * distance


def scatter(index: int, salt: int = 0) -> float:
    """A fixed value from 0 to 1 that looks random."""
    return (index * (0.618034 + 0.137 * salt) + 0.31 * salt) % 1
