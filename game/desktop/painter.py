"""Paints drawing operations on a pygame surface, in a window or off screen."""

import math

from pygame import Rect, Surface

from game.desktop.pictures import MEGABYTE, PictureCache, blank, lay, nearest, tinted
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

    def paint(self, surface: Surface, ops: list[Op], scale: float) -> None:
        """Paint one frame on a 32-bit surface, with `scale` pixels to a layout unit."""
        self._last_layers, self._layers = self._layers, {}
        self._paint(surface, ops, scale)
        self._last_layers = {}

    def _paint(self, onto: Surface, ops: list[Op], scale: float) -> None:
        for op in ops:
            match op:
                case Sprite():
                    self._sprites.draw(onto, op, scale)
                case Text():
                    self._text(onto, op, scale)
                case Box() if op.width > 0 and op.height > 0:
                    area = _pixels(op, scale)
                    self._shapes.box(onto, area, op.radius * scale, op.stroke * scale, op.colour)
                case Circle():
                    centre, radius = (op.x * scale, op.y * scale), op.radius * scale
                    self._shapes.circle(onto, centre, radius, op.stroke * scale, op.colour)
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

    def _text(self, onto: Surface, text: Text, scale: float) -> None:
        size = round(text.size * scale, 2)
        if size >= 1 and text.text:
            picture = self._texts.get(self._lettering, text.text, text.font, size, text.colour)
            width = self.typefaces.measure(text.text, text.font, size)
            left = text.x * scale - width * ALIGNMENT[text.align]
            lay(picture, onto, nearest(left), nearest(text.y * scale) - baseline(size))

    def _lettering(self, text: str, font: Font, size: float, colour: Colour) -> Surface:
        return tinted(self._texts.get(self.typefaces.mask, text, font, size), colour)

    def _layer(self, onto: Surface, layer: Layer, scale: float) -> None:
        if layer.ops is None:
            picture = self._layers.get(layer.key) or self._last_layers[layer.key]
        else:
            width, height = (max(0, math.ceil(it * scale)) for it in (layer.width, layer.height))
            picture = blank(width, height)
            self._paint(picture, layer.ops, scale)
        self._layers[layer.key] = picture
        lay(picture, onto, nearest(layer.x * scale), nearest(layer.y * scale))


def _pixels(op: Box | Clip, scale: float) -> Rect:
    """Each edge goes to the nearest pixel, so that neighbours meet with no gap or overlap."""
    left, top = nearest(op.x * scale), nearest(op.y * scale)
    right, bottom = nearest((op.x + op.width) * scale), nearest((op.y + op.height) * scale)
    return Rect(left, top, max(0, right - left), max(0, bottom - top))
