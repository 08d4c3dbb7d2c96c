"""Antialiased boxes, circles and lines. Every length here is in pixels."""

import math
from collections.abc import Iterator
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.desktop.pictures import (
    MEGABYTE,
    PictureCache,
    Placed,
    blank,
    lay,
    nearest,
    premultiplied,
    rasterised,
    tinted,
)
from game.ui.ops import DASH_SHARE, Colour, Point

Path = tuple[Point, ...]

SMALL_AREA = 500
BAND = 64


def snap(length: float) -> float:
    """To a quarter of a pixel: finer than the eye, and coarse enough for shapes to recur."""
    return round(length * 4) / 4


class Shapes:
    def __init__(self) -> None:
        self.cache = PictureCache(12 * MEGABYTE)

    def box(self, onto: Surface, area: Rect, radius: float, stroke: float, colour: Colour) -> None:
        """Its edges and its outline are whole pixels, at least one, so that they are sharp."""
        width, height = max(1, area.width), max(1, area.height)
        half = min(width, height) / 2
        outline = stroke and max(1, nearest(stroke))
        radius, outline = snap(min(radius, half)), outline if outline < half else 0
        # A tall box is a short one with its straight middle laid again and again.
        end = math.ceil(max(radius, outline))
        picture = self.cache.get(
            self._box, width, min(height, 2 * end + BAND), radius, outline, colour
        )
        if picture.height == height:
            lay(picture, onto, *area.topleft)
            return
        last = height - end
        bands = [(end, y, min(BAND, last - y)) for y in range(end, last, BAND)]
        for source, y, rows in (0, 0, end), *bands, (end + BAND, last, end):
            lay(picture.subsurface(0, source, width, rows), onto, area.left, area.top + y)

    def circle(self, centre: Point, radius: float, stroke: float, colour: Colour) -> Placed | None:
        if radius <= 0:
            return None
        left, top = math.floor(centre[0] - radius), math.floor(centre[1] - radius)
        x, y = snap(centre[0] - left), snap(centre[1] - top)
        stroke = snap(stroke) if stroke < radius else 0
        return self.cache.get(self._circle, x, y, snap(radius), stroke, colour), left, top

    def line(
        self, onto: Surface, points: list[Point], width: float, dash: float, colour: Colour
    ) -> None:
        if len(points) < 2 or width <= 0:
            return
        for piece in _dashes(points, dash) if dash >= 1 else [points]:
            left, top, path = _localised(piece, snap(width))
            lay(self.cache.get(self._line, path, snap(width), colour), onto, left, top)

    def _box(
        self, width: int, height: int, radius: float, stroke: float, colour: Colour
    ) -> Surface:
        """Only the corners take rasterising; the rest is their middle row and column repeated."""
        side = 2 * math.ceil(max(radius, stroke)) + 1
        mask = self.cache.get(_box_mask, min(width, side), min(height, side), radius, stroke)
        return _stretched(tinted(mask, colour), width, height)

    def _circle(self, x: float, y: float, radius: float, stroke: float, colour: Colour) -> Surface:
        return tinted(self.cache.get(_circle_mask, x, y, radius, stroke), colour)

    def _line(self, path: Path, width: float, colour: Colour) -> Surface:
        """The union of the segments: no join is covered twice, and a growing line reuses them."""
        mask = blank(*_extent(path, width))
        for segment in pairwise(path):
            left, top, ends = _localised(list(segment), width)
            piece = self.cache.get(_segment_mask, ends, width)
            mask.blit(piece, (left, top), None, pygame.BLEND_RGBA_MAX)
        return tinted(mask, colour)


def _mask(width: int, height: int, shape: str, stroke: float) -> Surface:
    paint = f'fill="none" stroke="#fff" stroke-width="{stroke}"' if stroke else 'fill="#fff"'
    # The rasteriser turns a small curve into too few corners, so it is given a larger one.
    zoom = 4 if width * height < SMALL_AREA else 1
    frame = f'width="{width * zoom}" height="{height * zoom}" viewBox="0 0 {width} {height}"'
    mask = premultiplied(rasterised(f"<svg {frame}><{shape} {paint}/></svg>"))
    return pygame.transform.smoothscale(mask, (width, height)) if zoom > 1 else mask


def _box_mask(width: int, height: int, radius: float, stroke: float) -> Surface:
    inset = stroke / 2
    place = f'x="{inset}" y="{inset}" width="{width - stroke}" height="{height - stroke}"'
    return _mask(width, height, f'rect {place} rx="{max(0, radius - inset)}"', stroke)


def _circle_mask(x: float, y: float, radius: float, stroke: float) -> Surface:
    side = math.ceil(max(x, y) + radius) + 1
    return _mask(side, side, f'circle cx="{x}" cy="{y}" r="{radius - stroke / 2}"', stroke)


def _segment_mask(ends: Path, width: float) -> Surface:
    (x1, y1), (x2, y2) = ends
    if (x1, y1) == (x2, y2):
        return _circle_mask(x1, y1, width / 2, 0)
    shape = f'path d="M{x1} {y1}L{x2} {y2}" stroke-linecap="round"'
    return _mask(*_extent(ends, width), shape, width)


def _localised(points: list[Point], width: float) -> tuple[int, int, Path]:
    """The top left pixel of a line's picture, and its points as measured from there."""
    left = math.floor(min([x for x, _ in points]) - width / 2)
    top = math.floor(min([y for _, y in points]) - width / 2)
    return left, top, tuple([(snap(x - left), snap(y - top)) for x, y in points])


def _extent(path: Path, width: float) -> tuple[int, int]:
    right, bottom = max(x for x, _ in path), max(y for _, y in path)
    return math.ceil(right + width / 2) + 1, math.ceil(bottom + width / 2) + 1


def _dashes(points: list[Point], period: float) -> Iterator[list[Point]]:
    """The dashes of a polyline. One that meets a corner bends round it."""
    dash: list[Point] = []
    begins = 0.0  # how far along the current segment the next, or unfinished, dash begins
    for (x1, y1), (x2, y2) in pairwise(points):
        length = math.hypot(x2 - x1, y2 - y1)
        while length and begins < length:
            across, down = (x2 - x1) / length, (y2 - y1) / length
            dash = dash or [(x1 + across * begins, y1 + down * begins)]
            ends = begins + period * DASH_SHARE
            if ends > length:
                dash.append((x2, y2))
                break
            yield [*dash, (x1 + across * ends, y1 + down * ends)]
            dash, begins = [], begins + period
        begins -= length
    if dash:
        yield dash


def _stretched(picture: Surface, width: int, height: int) -> Surface:
    """A picture made larger by repeating its middle row and column."""
    result = blank(width, height)
    for source_x, source_width, x, part_width in _thirds(picture.width, width):
        for source_y, source_height, y, part_height in _thirds(picture.height, height):
            part = picture.subsurface(source_x, source_y, source_width, source_height)
            target = result.subsurface(x, y, part_width, part_height)
            if part.size == (1, 1):
                target.fill(part.get_at((0, 0)))
            else:
                pygame.transform.scale(part, target.size, target)
    return result


def _thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """Where each part starts and how long it is, before and after stretching."""
    if short == long:
        return [(0, short, 0, long)]
    end = short // 2
    parts = [(0, end, 0, end), (end, 1, end, long - 2 * end), (end + 1, end, long - end, end)]
    return [part for part in parts if part[1]]
