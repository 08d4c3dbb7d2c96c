"""What points at a cell, on any board: a tag, a key's badge and a hint."""

from math import atan2, degrees

from game.core.message import Argument
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.geometry import Rect, around
from game.ui.motion import ahead, clamp
from game.ui.ops import Colour
from game.ui.surface import Surface


def kept_inside(rect: Rect, room: Rect) -> Rect:
    x = clamp(rect.x, room.x, room.right - rect.width)
    return rect._replace(x=x, y=clamp(rect.y, room.y, room.bottom - rect.height))


def draw_tag(ui: Surface, grid: Grid, cell: Cell, words: Argument, colour: Colour) -> None:
    """What a move gains or costs, at the top of its cell and clear of the focus ring."""
    (x, y), width = grid.centre(cell), ui.width_of(words, theme.BODY, "display") + theme.MARGIN
    lift = grid.cell / 2 + (-18 if grid.cell >= 110 else 18 * bool(ui.controls.focus) or 6)
    tag = kept_inside(around((x, y - lift), width, 26), grid.window.inset(0, -16))
    ui.box(tag, 13, colour)
    ui.label(words, tag, theme.BODY, theme.DARK, "display", "center")


def draw_key(ui: Surface, grid: Grid, cell: Cell, number: int) -> None:
    """The key that makes a move, once a keyboard is in use. It would hide a small cell."""
    if ui.controls.keyboard_used and grid.cell >= theme.TOUCH:
        size = clamp(grid.cell * 0.2, 15, 26)
        corner = grid.rect(cell).inset(size / 2)
        ui.box(around((corner.x, corner.y), size), size * 0.25, theme.INK)
        ui.text(str(number), (corner.x, corner.y), size * 0.72, theme.DARK)


def draw_hint(ui: Surface, grid: Grid, cell: Cell) -> None:
    """A ring that is easy to find. For a cell out of sight, it waits at the edge and points."""
    x, y = true = grid.centre(cell)
    radius = max(15, grid.cell * 0.5)
    if not grid.window.holds(true):
        room, radius = grid.window.inset(34), 15
        x, y = clamp(x, room.x, room.right), clamp(y, room.y, room.bottom)
        angle = degrees(atan2(x - true[0], y - true[1]))
        ui.circle((x, y), radius, theme.DARK)
        ui.sprite("arrowhead", ahead((x, y), angle, 24), 18, theme.INK, angle)
    ui.circle((x, y), radius + 1.5, theme.DARK, 7)
    ui.circle((x, y), radius, theme.INK, 4)
    badge, size = ahead((x, y), 315, radius), clamp(grid.cell * 0.1, 8, 13)
    ui.circle(badge, size, theme.INK)
    ui.sprite("icon-check", badge, size * 1.6, theme.DARK)
