"""What is drawn on a sea to show where the shark can go."""

from game.rules.teen import Sea, lane
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.motion import ahead
from game.ui.ops import Colour, Point
from game.ui.surface import Surface


def draw_lane(ui: Surface, grid: Grid, sea: Sea, colour: Colour) -> None:
    """A dotted line from the shark to the edge."""
    last = (sea.shark, *lane(sea.side, sea.shark, sea.facing))[-1]
    end = ahead(grid.centre(last), 45 * sea.facing, grid.cell * 0.44)
    ui.line(
        [grid.centre(sea.shark), end], max(2.5, grid.cell * 0.03), colour, max(9, grid.cell / 10)
    )


def draw_last_bite_mark(ui: Surface, at: Point, size: float) -> None:
    ui.circle(at, size / 2, theme.CORAL)
    ui.line([(at[0] - size * 0.25, at[1]), (at[0] + size * 0.25, at[1])], size / 6, theme.DARK)
