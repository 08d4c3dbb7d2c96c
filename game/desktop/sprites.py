"""The SVG art, rasterised, turned and zoomed. Every length here is in pixels."""

import re
from functools import cache

import pygame
from pygame import Surface

from game.desktop.pictures import (
    MEGABYTE,
    PictureCache,
    Placed,
    blank,
    faded,
    lay,
    nearest,
    premultiplied,
    rasterised,
)
from game.files import bundled
from game.ui.ops import Sprite

ROOT_TAG = re.compile(r"<svg\b[^>]*>")
SIZING = re.compile(r"""\s(?:width|height|preserveAspectRatio)\s*=\s*(?:"[^"]*"|'[^']*')""")
RELATIVE_GRADIENT = re.compile(r"<(?:linear|radial)Gradient\b(?![^>]*userSpaceOnUse)[^>]*>")
FRACTION = re.compile(r"""\b([xy][12]|[cf][xy]|r)=["']([-\d.]+)["']""")
BACKDROP_AREA = 800_000
SMALL_AREA = 32 * 32  # up to this, each shade of a fading picture is kept
ANGLE_STEP = 1.5  # degrees. Poses this close share a picture, since turning one is slow.


def svg_image(name: str, width: int, height: int, tint: str = "") -> Surface:
    """`assets/art/NAME.svg`, stretched to a size."""
    size = f'<svg width="{width}" height="{height}" preserveAspectRatio="none"'
    svg = ROOT_TAG.sub(lambda tag: SIZING.sub("", tag[0]).replace("<svg", size), _source(name), 1)
    return rasterised(svg.replace("currentColor", tint or "#000000"))


def drawing(name: str, width: int, height: int, tint: str) -> Surface:
    if width * height <= BACKDROP_AREA:
        return premultiplied(svg_image(name, width, height, tint))
    # Water has no fine detail, and at full size it would take three frames to rasterise.
    half = drawing(name, max(1, width // 2), max(1, height // 2), tint)
    return pygame.transform.smoothscale(half, (width, height))


@cache
def _source(name: str) -> str:
    svg = bundled(f"assets/art/{name}.svg").read_text(encoding="utf-8")
    # pygame takes a gradient's `y2="1"` for one pixel, but understands `y2="100%"`.
    return RELATIVE_GRADIENT.sub(lambda tag: FRACTION.sub(_as_percentage, tag[0]), svg)


def _as_percentage(fraction: re.Match[str]) -> str:
    return f'{fraction[1]}="{100 * float(fraction[2]):g}%"'


class Sprites:
    def __init__(self) -> None:
        self.drawings = PictureCache(16 * MEGABYTE)
        # Kept apart, since one picture as large as the window would push out all the others.
        self.backdrops = PictureCache(16 * MEGABYTE)
        self.poses = PictureCache(32 * MEGABYTE)

    def place(self, sprite: Sprite, scale: float) -> Placed | None:
        width, height = nearest(sprite.width * scale), nearest(sprite.height * scale)
        reach = max(width, height)
        zoomed_reach = reach + 2 * round(reach * (sprite.zoom - 1) / 2)
        if min(width, height, zoomed_reach) < 1 or sprite.alpha <= 0:
            return None
        look = (sprite.name, width, height, sprite.tint[:7])
        angle, zoom = round(sprite.angle / ANGLE_STEP) * ANGLE_STEP % 360, zoomed_reach / reach
        x, y = sprite.x * scale, sprite.y * scale
        if angle == 0 and zoom == 1:
            picture = self._upright(*look)
        else:
            picture = self.poses.get(self._pose, look, angle, zoom)
            if angle % 90:
                x, y = _off_centre(x, y, angle, zoom)
        if sprite.alpha < 1 and picture.width * picture.height < SMALL_AREA:
            picture = self.poses.get(faded, picture, round(sprite.alpha * 64) / 64)
        elif sprite.alpha < 1:
            picture = faded(picture, sprite.alpha)
        left, top = x - picture.width / 2, y - picture.height / 2
        return picture, nearest(left), nearest(top)

    def _upright(self, name: str, width: int, height: int, tint: str) -> Surface:
        pictures = self.backdrops if width * height > BACKDROP_AREA else self.drawings
        return pictures.get(drawing, name, width, height, tint)

    def _pose(self, look: tuple[str, int, int, str], angle: float, zoom: float) -> Surface:
        picture = self._upright(*look)
        if angle % 90:
            # A clear margin gives the picture's own edge something to blend with.
            framed = blank(picture.width + 4, picture.height + 4)
            lay(picture, framed, 2, 2)
            return pygame.transform.rotozoom(framed, angle, zoom)
        if zoom != 1:
            size = [max(1, round(side * zoom)) for side in picture.size]
            picture = pygame.transform.smoothscale(picture, size)
        return pygame.transform.rotate(picture, angle)


def _off_centre(x: float, y: float, angle: float, zoom: float) -> tuple[float, float]:
    """Makes up for `rotozoom`, which pivots half a pixel right of and below the centre."""
    pivot = pygame.Vector2(0.5, 0.5).rotate(-angle) * zoom
    return x + pivot.x - 0.5, y + pivot.y - 0.5
