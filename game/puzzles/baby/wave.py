"""The breadth-first search, as distances spreading over the water."""

from game.problems.baby.story import Ring
from game.puzzles.baby.cells import SPACIOUS, UNREADABLE, living
from game.rules.baby import Aquarium, holds
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.grid import Grid, Tile, draw_tiled
from game.ui.surface import Surface

FRONT_GLOW = 0.25  # any brighter, and the distances on the newest ring are hard to read


def draw_wave(ui: Surface, grid: Grid, tank: Aquarium, ring: Ring, progress: float) -> None:
    """The cells that the search has reached, with the newest ring coming in."""
    alive = living(tank)
    settled = {cell: far for far in range(1, ring.distance) for cell in ring.queues[far]}

    def draw_cell(local: Grid, cell: Cell, distance: int, strength: float) -> None:
        ui.box(local.square(cell), 0, theme.fade(theme.MINT, strength))
        x, y = local.centre(cell)
        if local.cell >= SPACIOUS:
            at = x - local.cell * 0.39, y - local.cell * 0.31
            ui.text(str(distance), at, max(12, local.cell * 0.2), align="left")
        elif local.cell >= UNREADABLE and not holds(alive, cell):
            size = local.cell * (0.6 if distance < 100 else 0.46)
            ui.text(str(distance), (x, y), min(15, size), font="regular")

    def content(tile: Tile) -> tuple[object, ...] | None:
        distances = tuple(map(settled.get, tile.cells))
        return (distances, alive & tile.mask) if any(distances) else None

    def draw_settled(local: Grid, cell: Cell) -> None:
        if distance := settled.get(cell):
            draw_cell(local, cell, distance, 0.0625 + 0.0625 * (distance % 2))

    draw_tiled(ui, grid, content, draw_settled)
    for cell in ring.queues[ring.distance] if progress > 0 else ():
        draw_cell(grid, cell, ring.distance, FRONT_GLOW * progress)
