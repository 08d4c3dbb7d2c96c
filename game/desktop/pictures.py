"""Pictures: surfaces whose colours are premultiplied by their alpha.

That is the one form in which scaling, turning and stacking translucent pixels all come out right.
A *mask* is a white picture, which `tinted` turns into any colour.
"""

import io
import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

import pygame
from pygame import Surface

from game.ui.ops import Colour

Arguments = TypeVarTuple("Arguments")
Placed = tuple[Surface, int, int]  # a picture, and where its top left corner goes

MEGABYTE = 1 << 20
ENTRY_BYTES = 1024  # a generous guess at what an entry weighs besides its pixels


class PictureCache:
    """Remembers what functions drew, and forgets the longest unused beyond a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.spent = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, draw: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        key = (draw, arguments)
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
            return picture
        picture = self._pictures[key] = draw(*arguments)
        self.spent += _weight(picture)
        while self.spent > self.budget and len(self._pictures) > 1:
            self.spent -= _weight(self._pictures.popitem(last=False)[1])
        return picture


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + ENTRY_BYTES


def nearest(length: float) -> int:
    """Whole pixels, as a browser rounds. `round` sends a half now up and now down."""
    return math.floor(length + 0.5)


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA, 32)


def is_opaque(picture: Surface) -> bool:
    area = picture.width * picture.height
    return (
        picture.get_at((0, 0)).a == 255 and pygame.mask.from_surface(picture, 254).count() == area
    )


def rasterised(svg: str) -> Surface:
    """An SVG document as an ordinary image, at the size that it states."""
    return pygame.image.load(io.BytesIO(svg.encode()), "image.svg")


def premultiplied(image: Surface) -> Surface:
    # Blending is only fast between surfaces of one byte order. Onto nothing, a blit is a copy.
    picture = blank(*image.size)
    picture.blit(image)
    return picture.premul_alpha_ip()


def tinted(mask: Surface, colour: Colour) -> Surface:
    return _multiplied(mask, pygame.Color(colour).premul_alpha())


def faded(picture: Surface, alpha: float) -> Surface:
    if not is_opaque(picture):
        return _multiplied(picture, pygame.Color([round(255 * alpha)] * 4))
    view = picture.subsurface(picture.get_rect())  # the water is too large to copy in each frame
    view.set_alpha(round(255 * alpha))
    return view


def _multiplied(picture: Surface, factors: pygame.Color) -> Surface:
    product = picture.copy()
    product.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return product


def lay(picture: Surface, onto: Surface, x: int, y: int) -> None:
    """An opaque picture may have an alpha of its own, or none. SDL's plain blit suits those."""
    blend = pygame.BLEND_PREMULTIPLIED if picture.get_alpha() == 255 else 0
    onto.blit(picture, (x, y), None, blend)
