"""What stands in an aquarium's cells: fish, and the distances of the search.

To the shark a fish is food, an equal or a wall. Each has its own shape as well as its own colour,
at every size of cell.
"""

from functools import lru_cache

from game.puzzles.baby.story import Ring, fish_left
from game.rules.baby import FISH_SIZES, Aquarium, Cells, holds, members
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish
from game.ui.board.grid import Grid, Tile, draw_tiled
from game.ui.ops import Point
from game.ui.surface import Surface

SPACIOUS = 42  # a cell this big has a corner for a number
SMALL = 25  # in a cell smaller than this, a fish is a token
UNREADABLE = 12
LIVELY = 40  # up to this many fish move their tails
EQUAL = "#8fd8ffff"
FRONT_GLOW = 0.32  # any brighter, and the distances on the newest ring are hard to read


@lru_cache(maxsize=8)
def stocked(schools: tuple[Cells, ...]) -> dict[Cell, int]:
    return {cell: size for size in FISH_SIZES for cell in members(schools[size])}


def living(tank: Aquarium) -> Cells:
    return tank.food | sum(tank.schools[tank.size :])


def corner(grid: Grid, centre: Point) -> Point:
    return centre[0] + grid.cell * 0.28, centre[1] + grid.cell * 0.28


def draw_one_fish(
    ui: Surface,
    grid: Grid,
    cell: Cell,
    size: int,
    shark: int,
    lively: bool = False,
    zoom: float = 1,
) -> None:
    """One fish of `size`, as it is to a shark of size `shark`."""
    at, length = grid.centre(cell), grid.cell
    food, wall = size < shark, size > shark
    if wall:
        grid.fill(ui, cell, theme.WALL)
    if length < SMALL:
        if not wall:
            ui.circle(at, length * 0.44 * zoom, theme.GOLD if food else EQUAL, 0 if food else 1.25)
        if length >= UNREADABLE and zoom > 0.7:
            ink = theme.DARK if food else theme.CORAL if wall else theme.INK
            ui.text(str(size), at, length * 0.68, ink)
        return

    spacious = length >= SPACIOUS
    body = length * (0.5 + 0.065 * size if spacious else 0.82 + 0.025 * size)
    facing = 90 if sum(divmod(cell, grid.side)) % 2 else 270
    draw_fish(ui, at, body, size, facing, 0 if lively else None, zoom)
    if zoom < 0.7:
        return
    at, radius = (corner(grid, at), max(8, length * 0.15)) if spacious else (at, length * 0.25)
    if food:
        draw_badge(ui, at, radius, str(size), theme.GOLD, theme.DARK)
    else:
        draw_badge(ui, at, radius, str(size))
    if not food and not wall:
        ui.circle(at, radius + 1, EQUAL, 1.5)
        if spacious:
            ui.text("=", (at[0] - radius * 1.75, at[1] + radius * 0.3), radius * 1.6, theme.INK)


def draw_all_fish(ui: Surface, grid: Grid, tank: Aquarium) -> None:
    sizes, alive = stocked(tank.schools), living(tank)
    if fish_left(tank) <= LIVELY and grid.cell >= SPACIOUS:
        for cell in members(alive):
            if grid.window.inset(-grid.cell).holds(grid.centre(cell)):
                draw_one_fish(ui, grid, cell, sizes[cell], tank.size, lively=True)
        return

    shark = min(tank.size, FISH_SIZES.stop)

    def content(tile: Tile) -> tuple[int, ...] | None:
        here = alive & tile.mask
        return (shark, tank.side, *(school & here for school in tank.schools)) if here else None

    def draw(local: Grid, cell: Cell) -> None:
        if holds(alive, cell):
            draw_one_fish(ui, local, cell, sizes[cell], shark)

    draw_tiled(ui, grid, content, draw)


def draw_wave(ui: Surface, grid: Grid, tank: Aquarium, ring: Ring, progress: float) -> None:
    """The cells that the search has reached, with the newest ring coming in."""
    alive = living(tank)
    settled = {cell: far for far in range(1, ring.distance) for cell in ring.queues[far]}

    def draw_cell(local: Grid, cell: Cell, distance: int, strength: float) -> None:
        local.fill(ui, cell, theme.fade(theme.MINT, strength))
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
            draw_cell(local, cell, distance, 0.125 + 0.0625 * (distance % 2))

    draw_tiled(ui, grid, content, draw_settled)
    for cell in ring.queues[ring.distance] if progress > 0 else ():
        draw_cell(grid, cell, ring.distance, FRONT_GLOW * progress)
