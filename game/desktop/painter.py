"""Paints drawing operations on a pygame surface, in a window or off screen."""

import math

from pygame import Rect, Surface

from game.desktop.pictures import (
    MEGABYTE,
    PictureCache,
    Placed,
    blank,
    is_opaque,
    lay,
    nearest,
    tinted,
)
from game.desktop.shapes import Shapes
from game.desktop.sprites import Sprites
from game.desktop.typefaces import Typefaces, baseline
from game.ui.ops import Box, Circle, Clip, Colour, Font, Layer, Line, Op, Sprite, Text

ALIGNMENT = {"left": 0, "center": 0.5, "right": 1}


class Painter:
    def __init__(self, typefaces: Typefaces | None = None) -> None:
        self.typefaces = typefaces or Typefaces()
        self._shapes = Shapes()
        self._sprites = Sprites()
        self._texts = PictureCache(8 * MEGABYTE)
        self._layers: dict[int, Surface] = {}
        self._last_layers: dict[int, Surface] = {}
        self._placed: dict[Op, Placed] = {}
        self._last_placed: dict[Op, Placed] = {}
        self._scale = 0.0

    def paint(self, surface: Surface, ops: list[Op], scale: float) -> None:
        """Paint one frame on a 32-bit surface, with `scale` pixels to a layout unit."""
        self._last_layers, self._layers = self._layers, {}
        self._last_placed = self._placed if scale == self._scale else {}
        self._placed, self._scale = {}, scale
        self._paint(surface, ops, scale)
        self._last_layers, self._last_placed = {}, {}

    def _paint(self, onto: Surface, ops: list[Op], scale: float) -> None:
        for op in ops:
            match op:
                case Sprite() | Text() | Circle():
                    # Most are just as they were a frame ago, and need no working out.
                    if placed := self._last_placed.get(op) or self._place(op, scale):
                        self._placed[op] = picture, x, y = placed
                        lay(picture, onto, x, y)
                case Box() if op.width > 0 and op.height > 0:
                    area = _pixels(op, scale)
                    self._shapes.box(onto, area, op.radius * scale, op.stroke * scale, op.colour)
                case Line():
                    points = [(x * scale, y * scale) for x, y in op.points]
                    self._shapes.line(onto, points, op.width * scale, op.dash * scale, op.colour)
                case Layer():
                    self._layer(onto, op, scale)
                case Clip():
                    outer = onto.get_clip()
                    onto.set_clip(outer.clip(_pixels(op, scale)))
                    self._paint(onto, op.ops, scale)
                    onto.set_clip(outer)

    def _place(self, op: Sprite | Text | Circle, scale: float) -> Placed | None:
        if isinstance(op, Sprite):
            return self._sprites.place(op, scale)
        if isinstance(op, Text):
            return self._text(op, scale)
        centre = op.x * scale, op.y * scale
        return self._shapes.circle(centre, op.radius * scale, op.stroke * scale, op.colour)

    def _text(self, text: Text, scale: float) -> Placed | None:
        size = round(text.size * scale, 2)
        if size < 1 or not text.text:
            return None
        picture = self._texts.get(self._lettering, text.text, text.font, size, text.colour)
        width = self.typefaces.measure(text.text, text.font, size)
        left = text.x * scale - width * ALIGNMENT[text.align]
        return picture, nearest(left), nearest(text.y * scale) - baseline(size)

    def _lettering(self, text: str, font: Font, size: float, colour: Colour) -> Surface:
        return tinted(self._texts.get(self.typefaces.mask, text, font, size), colour)

    def _layer(self, onto: Surface, layer: Layer, scale: float) -> None:
        if layer.ops is None:
            picture = self._layers.get(layer.key) or self._last_layers[layer.key]
        else:
            width, height = (max(0, math.ceil(it * scale)) for it in (layer.width, layer.height))
            picture = blank(width, height)
            self._paint(picture, layer.ops, scale)
            if picture.size == onto.size and is_opaque(picture):
                picture = picture.convert(onto)
                picture.set_alpha(None)
        self._layers[layer.key] = picture
        place = nearest(layer.x * scale), nearest(layer.y * scale)
        if picture.get_alpha() is None:  # the water behind everything, which need not be blended
            onto.blit(picture, place)
        else:
            lay(picture, onto, *place)


def _pixels(op: Box | Clip, scale: float) -> Rect:
    """Each edge goes to the nearest pixel, so that neighbours meet with no gap or overlap."""
    left, top = nearest(op.x * scale), nearest(op.y * scale)
    right, bottom = nearest((op.x + op.width) * scale), nearest((op.y + op.height) * scale)
    return Rect(left, top, max(0, right - left), max(0, bottom - top))
