"""A rule being taught: a bubble off the board, tied to its cell by a thread."""

from game.core.message import say
from game.screens.stage.layout import StageLayout
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.steering import Tip
from game.ui.controls import Action, Control
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.surface import Surface

WIDEST = 620


def draw_tip(
    ui: Surface, layout: StageLayout, grid: Grid, tip: Tip, dismiss: Action
) -> StageLayout:
    """With no room to spare it takes the status line's place, and the caption gets what is left."""
    if layout.aside:
        draw_bubble(ui, layout.aside, grid, tip, dismiss)
        return layout
    status, caption = layout.status, layout.caption
    room = caption._replace(y=status.y, height=caption.bottom - status.y)
    left = draw_bubble(ui, room, grid, tip, dismiss)
    return layout._replace(status=status._replace(height=0), caption=left)


def draw_bubble(ui: Surface, room: Rect, grid: Grid, tip: Tip, dismiss: Action) -> Rect:
    """At the top of `room`. Gives what is left of that."""
    done = say("play.got_it")
    button_width = ui.width_of(done, theme.SMALL, "bold") + theme.MARGIN
    frame = button_width + 2 * theme.GAP + theme.SPACE
    width = min(WIDEST, room.width, ui.width_of(tip.says, theme.BODY, "bold") + 1 + frame)
    height = ui.height_of(tip.says, width - frame, theme.BODY, "bold") + theme.SPACE
    row, rest = room.cut_top(max(theme.TOUCH, min(height, room.height)))
    bubble = row.centred(width, row.height)

    if grid.window.holds(grid.centre(tip.cell)):
        draw_thread(ui, grid.square(tip.cell), grid.window, bubble)
    ui.controls.add(Control("tip", done, bubble, dismiss, description=tip.says))
    ui.box(bubble, theme.RADIUS, theme.INK)
    button, words = bubble.inset(theme.GAP, 2).cut_right(button_width, theme.GAP)
    ui.paragraph(tip.says, words.cut_left(4)[1], theme.BODY, theme.DARK, "bold", middle=True)
    button = button.centred(button.width, 30)
    ui.box(button, 15, theme.BUTTON_HOVERED if ui.controls.hovered("tip") else theme.BUTTON)
    ui.label(done, button, theme.SMALL, theme.INK, "bold", "center")
    return rest


def draw_thread(ui: Surface, cell: Rect, board: Rect, bubble: Rect) -> None:
    """It runs between the cells, and so crosses no piece."""
    ends = bubble.inset(theme.RADIUS)
    if bubble.y >= board.bottom:
        x = min(cell.x, cell.right, key=lambda x: abs(x - board.centre[0]))
        turn, end = (board.bottom + bubble.y) / 2, clamp(x, ends.x, ends.right)
        points = [(x, cell.centre[1]), (x, turn), (end, turn), (end, bubble.y)]
    else:
        x = bubble.right if bubble.x < board.x else bubble.x
        y = min(cell.y, cell.bottom, key=lambda y: abs(y - bubble.centre[1]))
        turn, end = (x + clamp(x, board.x, board.right)) / 2, clamp(y, ends.y, ends.bottom)
        points = [(cell.centre[0], y), (turn, y), (turn, end), (x, end)]
    ui.line(points, 2, theme.INK)
    ui.box(cell.inset(-1.5), min(theme.RADIUS, cell.width / 5), theme.INK, stroke=3)
