"""Baskets of water under clouds, which drift off one edge and on at the other."""

from collections.abc import Iterable
from itertools import product

from game.engine.timeline import Moment
from game.rules.board import Cell
from game.rules.rain import WINDS, Field, wet_diagonals
from game.ui import theme
from game.ui.board.grid import Grid, draw_tiled
from game.ui.board.view import View
from game.ui.motion import between, ease, slide
from game.ui.ops import Point
from game.ui.surface import Surface

WATER, CLOUD = "#2b8fd9ff", "#f4f8fcff"
HALF_FULL = 6  # the water that fills half a basket; no amount quite fills it
SMALLEST_NUMBERS = 20  # of a cell in which they can be read
LANDS = 0.6  # the point in a step at which its water arrives


def draw_basket(ui: Surface, grid: Grid, cell: Cell, amount: int) -> None:
    rect = grid.rect(cell)
    ui.box(
        rect.cut_bottom(rect.height * amount / (amount + HALF_FULL))[0], grid.radius * 0.7, WATER
    )
    if grid.cell >= SMALLEST_NUMBERS:
        at, size = (
            (rect.centre[0], rect.y + rect.height * 0.72),
            min(theme.FIGURE, grid.cell * 0.38),
        )
        ui.text(str(amount), at, size, theme.INK if amount else theme.MUTED, "display")


def draw_cloud(ui: Surface, grid: Grid, at: Point, zoom: float = 1, alpha: float = 1) -> None:
    above = at[0], at[1] - grid.cell * 0.24
    ui.sprite("cloud", above, grid.cell * 0.8, CLOUD, zoom=round(zoom * 8) / 8, alpha=alpha)


def draw_drifting(ui: Surface, grid: Grid, field: Field, move: int, progress: float) -> None:
    """Whole laps change nothing, so at most one is shown."""
    side, (direction, distance) = field.side, field.winds[move]
    (down, right), far = WINDS[direction - 1], ((distance - 1) % side + 1) * ease(progress)
    with ui.clip(grid.whole.within(grid.window)):
        for cell in field.clouds:
            row, column = (cell // side + down * far) % side, (cell % side + right * far) % side
            # One that hangs over the last row or column shows at the first too.
            for y, x in product(*([it, it - side][: 1 + (it > side - 1)] for it in (row, column))):
                draw_cloud(
                    ui, grid, (grid.x + (x + 0.5) * grid.cell, grid.y + (y + 0.5) * grid.cell)
                )


def draw_drops(
    ui: Surface, grid: Grid, ways: Iterable[tuple[Point, Point]], progress: float
) -> None:
    if 0 < progress < LANDS and grid.cell >= SMALLEST_NUMBERS:
        for start, end in ways:
            ui.circle(
                slide(start, end, ease(progress / LANDS)), round(grid.cell * 0.07), "#9fdcffff"
            )


def draw_gains(ui: Surface, grid: Grid, before: Field, after: Field) -> None:
    size = min(theme.TITLE, grid.cell * 0.28)
    for cell in before.clouds if grid.cell >= SMALLEST_NUMBERS else ():
        (x, y), gain = grid.centre(cell), after.water[cell] - before.water[cell]
        ui.text(f"+{gain}", (x, y - grid.cell * 0.22), size, theme.GOLD)


class RainView(View[Field]):
    key_moment = "copy", 1

    def draw_still(self, ui: Surface, grid: Grid, state: Field) -> None:
        for cell, amount in enumerate(state.water):
            draw_basket(ui, grid, cell, amount)
        for cell in state.clouds:
            draw_cloud(ui, grid, grid.centre(cell))

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[Field], numbered: bool) -> None:
        name, progress = moment.beat.name, moment.progress
        before, after = self.before(moment), moment.beat.state
        water = (after if progress >= LANDS else before).water
        draw_tiled(
            ui,
            grid,
            lambda tile: ("baskets", *(water[cell] for cell in tile.cells)),
            lambda local, cell: draw_basket(ui, local, cell, water[cell]),
        )
        if name == "drift":
            draw_drifting(ui, grid, before, moment.beat.position.depth, progress)
            return
        for cell in before.clouds if name != "end" else ():
            grid.outline(ui, cell, theme.GOLD)
        if name == "rain":
            middles = [*map(grid.centre, before.clouds)]
            drops = product(middles, (-0.2 * grid.cell, 0, 0.2 * grid.cell))
            falls = (
                ((x + dx, y - grid.cell * 0.1), (x + dx, y + grid.cell * 0.35))
                for (x, y), dx in drops
            )
            draw_drops(ui, grid, falls, progress)
            for middle in middles:
                draw_cloud(ui, grid, middle, alpha=1 - between(progress, 0.3, LANDS))
        elif name == "copy":
            pairs = ((near, cell) for cell in before.clouds for near in wet_diagonals(before, cell))
            draw_drops(
                ui, grid, ((grid.centre(one), grid.centre(other)) for one, other in pairs), progress
            )
        else:
            for cell in after.clouds:
                draw_cloud(
                    ui, grid, grid.centre(cell), zoom=ease(progress) if name == "form" else 1
                )
        if name in ("rain", "copy") and progress >= LANDS:
            draw_gains(ui, grid, before, after)


VIEW = RainView()
