"""An aquarium as a maze. To the shark, each fish is one of four things:

food   smaller: gold, and glowing
equal  its own size: pale, and to be swum over
gate   one size bigger: dark, in a dashed frame, until the shark grows
wall   bigger still: dark, and merged with the walls beside it

Each has its own shape as well as its own colour, at every size of cell.
"""

from functools import lru_cache

from game.rules.baby import FIRST_SIZE, FISH_SIZES, Aquarium, Cells, holds, members
from game.rules.board import Cell
from game.solvers.baby import neighbours, stepper
from game.ui import theme
from game.ui.board.creatures import draw_fish
from game.ui.board.grid import Grid, Tile, draw_tiled
from game.ui.geometry import Rect, around
from game.ui.motion import between, ease, ease_out
from game.ui.surface import Surface

SPACIOUS = 42  # a cell this big has a corner for a number
SMALL = 25
UNREADABLE = 11
LIVELY = 40  # up to this much food glows and moves its tail

WATER, DEEP_WATER, RIPPLE = "#11557fff", "#0c3e61ff", "#ffffff12"
WALL, WALL_FISH, WALL_INK = "#061726ff", "#152a3dff", "#9fb8cbff"
GATE, GATE_FISH = "#14253cff", "#4d3d4eff"
EQUAL = "#9cc7e0ff"


@lru_cache(maxsize=8)
def fish_sizes(schools: tuple[Cells, ...]) -> dict[Cell, int]:
    return {cell: size for size in FISH_SIZES for cell in members(schools[size])}


def living(tank: Aquarium) -> Cells:
    return tank.food | sum(tank.schools[tank.size :])


def gates(tank: Aquarium) -> Cells:
    """Once there is too little food left to grow again, they are only walls."""
    may_grow = tank.size == FIRST_SIZE or tank.food.bit_count() >= tank.size - tank.meals
    return tank.school(tank.size + 1) if may_grow else 0


def walls(tank: Aquarium) -> Cells:
    return sum(tank.schools[tank.size + 1 :]) ^ gates(tank)


def has_room_for_fish(grid: Grid) -> bool:
    """If not, they are plain tokens. Hundreds of fins need more room than a few do."""
    return grid.cell >= (SMALL if grid.side <= 14 else SPACIOUS)


def in_view(grid: Grid, cells: Cells) -> list[Cell]:
    if grid.whole.width <= grid.window.width:
        return list(members(cells))
    room = grid.window.inset(-grid.cell)
    return [cell for cell in members(cells) if room.holds(grid.centre(cell))]


def draw_water(ui: Surface, grid: Grid) -> None:
    whole = grid.whole
    shown = whole.within(grid.window.inset(-theme.SPACE))

    def draw(rect: Rect) -> None:
        ui.box(rect, min(12, grid.cell * 0.2), WATER)
        for line in range(1, grid.side if grid.cell >= UNREADABLE else 0):
            x, y = (line * grid.cell + whole[axis] - shown[axis] + rect[axis] for axis in (0, 1))
            ui.box(Rect(x, rect.y, 1, rect.height).within(rect), 0, RIPPLE)
            ui.box(Rect(rect.x, y, rect.width, 1).within(rect), 0, RIPPLE)

    if shown == whole:
        ui.layer(("water", grid.side), whole, draw)
    else:  # it moves under the camera, so a picture of it could not be kept
        draw(shown)


def draw_wall(ui: Surface, grid: Grid, cell: Cell, mass: Cells) -> None:
    """Its corners are round, but for those on a side where the mass goes on."""
    square = grid.square(cell)
    ui.box(square, grid.cell * 0.28, WALL)
    for near in neighbours(grid.side, cell):
        if holds(mass, near):
            (x, y), (near_x, near_y) = square.centre, grid.centre(near)
            between_them = square.moved((near_x - x) / 2, (near_y - y) / 2)
            ui.box(between_them.within(square.inset(-1)), 0, WALL)


def draw_gate(ui: Surface, grid: Grid, cell: Cell) -> None:
    frame = grid.square(cell).inset(max(0.5, grid.cell * 0.06))
    ui.box(frame, grid.cell * 0.16, GATE)
    if grid.cell < SMALL:
        ui.box(frame, grid.cell * 0.16, theme.CORAL, 1)
        return
    x, y, right, bottom = frame.x + 1, frame.y + 1, frame.right - 1, frame.bottom - 1
    corners = [(x, y), (right, y), (right, bottom), (x, bottom), (x, y)]
    ui.line(corners, max(2, grid.cell * 0.045), theme.CORAL, (right - x) / 4)


def draw_one_fish(
    ui: Surface,
    grid: Grid,
    cell: Cell,
    size: int,
    shark: int,
    lively: bool = False,
    zoom: float = 1,
) -> None:
    """A fish of `size` as it is to a shark of size `shark`, without any wall or gate behind it."""
    at, length, role = grid.centre(cell), grid.cell, min(max(size - shark, -1), 2) + 1
    body = (theme.GOLD, EQUAL, GATE_FISH, WALL_FISH)[role]
    ink = (theme.DARK, theme.DARK, theme.INK, WALL_INK)[role]
    if spacious := has_room_for_fish(grid):
        facing = 90 if sum(divmod(cell, grid.side)) % 2 else 270
        big = min(length * 0.96, max(30, length * (0.66 + 0.045 * size)))
        if size > shark:
            ui.sprite("fish-shadow", at, big * 0.92, body, facing)
        else:
            draw_fish(ui, at, big, cell, facing, 0 if lively else None, zoom, body)
    elif size < shark:
        ui.circle(at, min(length * 0.46, 12) * zoom, body)
    elif size == shark:
        ui.circle(at, min(length * 0.44, 12), body, 1)
        ink = theme.INK
    if length >= UNREADABLE and zoom > 0.7:
        digit = max(15, length * 0.32) if spacious else min(18, length * 0.68)
        ui.text(str(size), at, digit, ink, "display")
    if size == shark and spacious:
        corner = at[0] + length * 0.33, at[1] - length * 0.33
        ui.text("=", corner, max(13, length * 0.28), theme.INK)


def draw_cell(ui: Surface, grid: Grid, tank: Aquarium, cell: Cell, size: int) -> None:
    if walled := holds(mass := walls(tank), cell):
        draw_wall(ui, grid, cell, mass)
    elif size > tank.size:
        draw_gate(ui, grid, cell)
    draw_one_fish(ui, grid, cell, size, size - 2 if walled else tank.size)


def draw_maze(ui: Surface, grid: Grid, tank: Aquarium) -> None:
    sizes, mass = fish_sizes(tank.schools), walls(tank)
    lively = tank.food if tank.food.bit_count() <= LIVELY else 0
    still, shark = living(tank) ^ lively, min(tank.size, FISH_SIZES.stop)

    def content(tile: Tile) -> tuple[int, ...] | None:
        if not (here := still & tile.mask):
            return None
        nearby = mass & (stepper(tank.side)(tile.mask) | tile.mask)
        return shark, tank.side, nearby, *(school & here for school in tank.schools)

    def draw(local: Grid, cell: Cell) -> None:
        if holds(still, cell):
            draw_cell(ui, local, tank, cell, sizes[cell])

    draw_tiled(ui, grid, content, draw)
    for cell in in_view(grid, lively):
        ui.sprite("glow", grid.centre(cell), max(30, grid.cell * 1.5), theme.GOLD)
        draw_one_fish(ui, grid, cell, sizes[cell], tank.size, lively=grid.cell >= SPACIOUS)


def draw_opening(ui: Surface, grid: Grid, tank: Aquarium, progress: float) -> None:
    """The shark has just grown: the doors of the gates slide apart, for as many as is quick."""
    opened = in_view(grid, tank.school(tank.size)) if progress < 1 else []
    shut, burst = 1 - ease(between(progress, 0.2, 0.85)), between(progress, 0.2, 1)
    for cell in opened[:LIVELY]:
        if not has_room_for_fish(grid):  # one shutter, since there may be hundreds
            ui.box(around(grid.centre(cell), round(grid.cell * shut)), 0, theme.CORAL)
            continue
        frame = grid.square(cell).inset(grid.cell * 0.06)
        width = round(frame.width / 2 * shut)
        for door in frame.cut_left(width)[0], frame.cut_right(width)[0]:
            ui.box(door, grid.cell * 0.1, GATE)
            ui.box(door, grid.cell * 0.1, theme.CORAL, round(grid.cell * 0.045))
        if burst:
            reach = grid.cell * (0.5 + 0.4 * round(ease_out(burst) * 6) / 6)
            ui.circle(grid.centre(cell), round(reach), theme.fade(theme.MINT, 1 - burst), 2)
