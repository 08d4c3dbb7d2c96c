"""What points at a cell on any board: tags, a key's badge, a hint, and a lesson's arrows."""

from math import atan2, degrees, dist

from game.core.message import Argument, Message
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.geometry import Rect, around
from game.ui.motion import ahead, clamp
from game.ui.ops import Colour, Point
from game.ui.surface import Surface


def kept_inside(rect: Rect, room: Rect) -> Rect:
    x = clamp(rect.x, room.x, room.right - rect.width)
    return rect._replace(x=x, y=clamp(rect.y, room.y, room.bottom - rect.height))


def draw_tag(ui: Surface, grid: Grid, cell: Cell, words: Argument, colour: Colour) -> None:
    """What a move gains or costs, at the top of its cell and clear of the focus ring."""
    (x, y), width = grid.centre(cell), ui.width_of(words, theme.BODY, "display") + theme.MARGIN
    focused = bool(ui.controls.focus)
    inside = grid.cell >= 110 or (focused and cell < grid.side and grid.cell >= 60)
    lift = grid.cell / 2 + (-18 if inside else 18 if focused else 6)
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


def draw_hint(ui: Surface, grid: Grid, cell: Cell, icon: str = "check") -> None:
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
    ui.sprite(f"icon-{icon}", badge, size * 1.6, theme.DARK)


def side_colour(astray: bool) -> Colour:
    return theme.CORAL if astray else theme.MINT


def draw_arrow(ui: Surface, grid: Grid, start: Point, end: Point, colour: Colour) -> None:
    """Edged in dark, since it may lie over fish of any colour."""
    angle = degrees(atan2(start[0] - end[0], start[1] - end[1]))
    width, barb = max(2.5, grid.cell * 0.06), min(grid.cell * 0.2, dist(start, end))
    head = [ahead(end, angle + 145, barb), end, ahead(end, angle - 145, barb)]
    for ink, edge in (theme.DARK, 3), (colour, 0):
        ui.line([start, end], width + edge, ink)
        ui.line(head, width + edge, ink)


def draw_lesson_tag(ui: Surface, grid: Grid, at: Point, words: Message, colour: Colour) -> None:
    """Under the creature at a point, or over it in the bottom row, and never off the board."""
    size, whole = clamp(grid.cell * 0.24, theme.SMALL, theme.LEAD), grid.whole
    width = min(ui.width_of(words, size, "display") + theme.SPACE, whole.width)
    height, gap = size + theme.GAP, max(grid.cell * 0.42, 14)
    x = clamp(at[0] - width / 2, whole.x, whole.right - width)
    y = at[1] + gap if at[1] + gap + height <= whole.bottom else at[1] - gap - height
    rect = Rect(x, y, width, height)
    ui.box(rect, height / 2, colour)
    ui.label(words, rect.inset(4, 0), size, theme.DARK, "display", "center")


def draw_cross(ui: Surface, at: Point, radius: float, colour: Colour = theme.CORAL) -> None:
    ui.circle(at, radius, colour)
    ui.sprite("icon-close", at, radius * 1.9, theme.DARK)
