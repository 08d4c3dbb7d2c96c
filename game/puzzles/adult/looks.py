"""How each shark looks. Its number, its build and the shape of its badge set it apart, besides
its colour, and its scent is drawn in that same shape.
"""

from functools import cache
from typing import NamedTuple

from game.rules.adult import PLAYER
from game.ui import theme
from game.ui.board.creatures import SHARK_COLOUR, wag
from game.ui.board.grid import Grid
from game.ui.motion import ahead
from game.ui.ops import Colour, Point
from game.ui.surface import Surface

ANGLES = 0, 180, 90, 270  # by direction
SPACIOUS, SMALL = 42, 26  # cells
CROWD = 24  # more sharks than this neither turn nor wag, so each can be one cached picture

# The lengths have no common factor, so no two of the first 330 rivals look alike.
COLOURS = (
    *("#f87fc0ff", "#ffa04dff", "#b99affff", "#6db6ffff", "#b4e05aff", "#ff8378ff", "#dcc7a0ff"),
    *("#35c25eff", "#e055f5ff", "#fbf56aff", "#1fd0eaff"),
)
SHAPES = "square", "diamond", "cross", "star", "heart", "triangle"
BUILDS = "tiger", "hammer", "spotted", "saw", "blacktip"


class Appearance(NamedTuple):
    colour: Colour
    shape: str
    build: str
    scent: str  # a whole tinted cell, with the shape in its corner


@cache
def look_of(number: int) -> Appearance:
    if number == PLAYER:
        return Appearance(theme.MINT, "mark-circle", "shark-adult", "scent-circle")
    colour, shape, build = (it[(number - 2) % len(it)] for it in (COLOURS, SHAPES, BUILDS))
    return Appearance(colour, f"mark-{shape}", f"shark-{build}", f"scent-{shape}")


def has_room_for_fins(grid: Grid) -> bool:
    """If not, a rival is only its badge. Hundreds of cells need more room than a few do."""
    return grid.cell >= (SMALL if grid.side <= 14 else SPACIOUS)


def draw_token(ui: Surface, at: Point, size: float, number: int) -> None:
    """A shark as its badge alone."""
    look, digits = look_of(number), str(number)
    ui.sprite(look.shape, at, size, look.colour)
    if (height := size * (0.6, 0.5, 0.4)[min(len(digits), 3) - 1]) >= 6.5:
        ui.text(digits, at, height, theme.DARK, "display")


def draw_whole(
    ui: Surface,
    at: Point,
    length: float,
    number: int,
    angle: float,
    effort: float | None = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    """`effort` is how hard it swims, from 0 to 1. With None it is still, and fit for a layer."""
    look, digits = look_of(number), str(number)
    colour = SHARK_COLOUR if number == PLAYER else look.colour
    swing = 0 if effort is None else wag(ui, number * 1.7, effort)
    root = ahead(at, angle, -0.3 * length * zoom)
    ui.sprite("shark-adult-tail", root, length * 0.48, colour, angle + swing, zoom, alpha)
    ui.sprite(look.build, at, length, colour, angle, zoom, alpha)
    if alpha > 0.6:
        size = max(17, length * (0.36 if number == PLAYER else 0.42))
        ui.sprite(look.shape, at, size, theme.DARK)
        height = max(length * 0.23, 11) * (1, 0.85, 0.7)[min(len(digits), 3) - 1]
        ui.text(digits, at, height, theme.INK, "display")
