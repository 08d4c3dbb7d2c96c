"""What a lesson draws over a board to point at a difference: arrows, and a tag with a number."""

from math import atan2, degrees, dist

from game.core.message import Message
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.motion import ahead, clamp
from game.ui.ops import Colour, Point


def side_colour(astray: bool) -> Colour:
    return theme.CORAL if astray else theme.MINT


def draw_arrow(ui: Canvas, grid: Grid, start: Point, end: Point, colour: Colour) -> None:
    """Edged in dark, since it may lie over fish of any colour."""
    angle = degrees(atan2(start[0] - end[0], start[1] - end[1]))
    width, barb = max(2.5, grid.cell * 0.06), min(grid.cell * 0.2, dist(start, end))
    head = [ahead(end, angle + 145, barb), end, ahead(end, angle - 145, barb)]
    for ink, edge in (theme.DARK, 3), (colour, 0):
        ui.line([start, end], width + edge, ink)
        ui.line(head, width + edge, ink)


def draw_tag(ui: Canvas, grid: Grid, at: Point, words: Message, colour: Colour) -> None:
    """Under the creature at a point, or over it in the bottom row, and never off the board."""
    size, whole = clamp(grid.cell * 0.24, theme.SMALL, theme.LEAD), grid.whole
    width = min(ui.width_of(words, size, "display") + theme.SPACE, whole.width)
    height, gap = size + theme.GAP, max(grid.cell * 0.42, 14)
    x = clamp(at[0] - width / 2, whole.x, whole.right - width)
    y = at[1] + gap if at[1] + gap + height <= whole.bottom else at[1] - gap - height
    rect = Rect(x, y, width, height)
    ui.box(rect, height / 2, colour)
    ui.label(words, rect.inset(4, 0), size, theme.DARK, "display", "center")
