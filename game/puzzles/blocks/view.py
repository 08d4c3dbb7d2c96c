"""A tray of blocks: a group lights up and bursts, the rest fall, and the tray turns."""

from math import cos, radians, sin

from game.engine.timeline import Moment
from game.rules.blocks import BLACK, EMPTY, RAINBOW, Tray
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import colour_of, draw_splash
from game.ui.board.grid import Grid
from game.ui.board.view import View
from game.ui.motion import between, ease, slide
from game.ui.ops import Point
from game.ui.surface import Surface

ROCK = "#02060bff"
ANGLE_STEP = 5  # degrees: a painter draws each angle anew
MOST_SPLASHES = 12


def draw_block(
    ui: Surface,
    grid: Grid,
    at: Point,
    block: int,
    angle: float = 0,
    zoom: float = 1,
    alpha: float = 1,
) -> None:
    if block == EMPTY:
        return
    art, tint = (
        ("block-rainbow", "")
        if block == RAINBOW
        else ("block", ROCK if block == BLACK else colour_of(block))
    )
    ui.sprite(art, at, grid.cell, tint, angle, round(zoom * 16) / 16, alpha)
    if block > RAINBOW and zoom > 0.5:  # so that colours differ by more than colour
        ui.text(str(block), at, min(theme.FIGURE, grid.cell * 0.45), theme.DARK, "display")


def filled(tray: Tray) -> list[Cell]:
    """Column by column. Falling keeps this order, so it tells where each block lands."""
    cells = (cell for cell, block in enumerate(tray.blocks) if block != EMPTY)
    return sorted(cells, key=lambda cell: cell % tray.side)


def draw_falling(ui: Surface, grid: Grid, before: Tray, after: Tray, progress: float) -> None:
    ways = [*zip(filled(before), filled(after), strict=True)]
    dropped = max((end - start for start, end in ways), default=0) * between(progress, 0, 0.8) ** 2
    for start, end in ways:
        share = min(1, dropped / (end - start or 1))
        draw_block(
            ui, grid, slide(grid.centre(start), grid.centre(end), share), before.blocks[start]
        )


def draw_turning(ui: Surface, grid: Grid, tray: Tray, progress: float) -> None:
    """It shrinks on the way, to keep its corners in the basin."""
    angle = ANGLE_STEP * round(90 * ease(progress) / ANGLE_STEP)
    along, across = cos(radians(angle)), sin(radians(angle))
    zoom, (middle_x, middle_y) = 1 / (along + across), grid.whole.centre
    for cell, block in enumerate(tray.blocks):
        x, y = grid.centre(cell)
        x, y = zoom * (x - middle_x), zoom * (y - middle_y)
        at = middle_x + x * along + y * across, middle_y + y * along - x * across
        draw_block(ui, grid, at, block, angle % 90, zoom)


def draw_group(ui: Surface, grid: Grid, tray: Tray, group: list[Cell], progress: float) -> None:
    """Its cells light up in the order in which the search finds them, from the anchor."""
    lit = set(group[: 1 + int(len(group) * between(progress, 0, 0.6))])
    for cell, block in enumerate(tray.blocks):
        draw_block(
            ui, grid, grid.centre(cell), block, alpha=1 if cell in lit or block == BLACK else 0.4
        )
    for cell in lit:
        grid.outline(ui, cell, theme.INK, 1.4)
    ui.circle(grid.centre(group[0]), grid.cell * 0.33, theme.DARK, max(1.5, grid.cell * 0.04))


class BlocksView(View[Tray]):
    key_moment = "find", 1

    def draw_still(self, ui: Surface, grid: Grid, state: Tray) -> None:
        for cell, block in enumerate(state.blocks):
            draw_block(ui, grid, grid.centre(cell), block)

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[Tray], numbered: bool) -> None:
        beat, before, progress = moment.beat, self.before(moment), moment.progress
        group = [mark.cell for mark in beat.marks]
        if beat.name == "find" and progress:
            draw_group(ui, grid, before, group, progress)
        elif beat.name == "turn":
            draw_turning(ui, grid, before, progress)
        elif beat.name in ("fall", "settle"):
            draw_falling(ui, grid, before, beat.state, progress)
        else:
            self.draw_still(ui, grid, beat.state)
        if beat.name == "remove":
            for cell in group:
                draw_block(
                    ui, grid, grid.centre(cell), before.blocks[cell], zoom=1 - ease(progress)
                )
            for cell in group[:MOST_SPLASHES]:
                draw_splash(ui, grid.centre(cell), grid.cell, progress)


VIEW = BlocksView()
