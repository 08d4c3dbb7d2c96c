"""One of the boards of a lesson."""

from game.engine.timeline import Moment
from game.puzzles import view_of
from game.rules.board import Board
from game.ui import theme
from game.ui.board.creatures import draw_badge
from game.ui.board.grid import Grid, in_basin
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface


def draw_side(ui: Surface, rect: Rect, moment: Moment[Board], colour: Colour) -> Grid:
    """`colour` is that of its marks."""
    view = view_of(moment.beat.state.kind)
    grid = in_basin(ui, rect, moment.beat.state.side)
    with ui.clip(rect.inset(-theme.SPACE)):
        view.draw_floor(ui, grid)
        view.draw_moment(ui, grid, moment, numbered=False)
        for cell, label in moment.beat.marks:
            if label:
                draw_badge(
                    ui, grid.centre(cell), max(7, grid.cell * 0.22), label, colour, theme.DARK
                )
            elif moment.progress > 0.5:
                grid.outline(ui, cell, colour, 1.6)
    return grid
