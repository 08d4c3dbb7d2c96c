"""An aquarium as a maze. To the shark, each fish is one of four things:

food   smaller: gold, and glowing
equal  its own size: pale, and to be swum over
gate   bigger, until the shark grows: caged in its size's colour. The next to open count the meals.
rock   bigger than the shark can ever grow on this board

Each size is a species of its own, and has its number on a plate.
"""

from functools import lru_cache, reduce
from itertools import islice

from game.rules.baby import FISH_SIZES, Aquarium, Cells, arrive, holds, members
from game.rules.board import NOWHERE, Cell, beside
from game.solvers.baby import rings, stepper
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish
from game.ui.board.grid import Grid, Tile, draw_tiled
from game.ui.geometry import Rect, around
from game.ui.motion import between, ease, ease_out, scatter
from game.ui.ops import Colour
from game.ui.surface import Surface

SPACIOUS = 42  # a cell this big has a corner for a number
SMALL = 25
UNREADABLE = 11
TINY = 5  # cells along a side, as in a lesson
LIVELY = 40  # up to this much food glows and moves its tail

WATER, DEEP_WATER, RIPPLE = "#11557fff", "#0c3e61ff", "#ffffff12"
ROCK, ROCK_INK, GATE = "#27323eff", "#93a3b2ff", "#0b1d31ff"
EQUAL = "#9cc7e0ff"
SPECIES = dict(enumerate(("plain", "striped", "spotted", "puffer", "ray", "whale"), start=1))
GATE_COLOURS = {3: theme.CORAL, 4: "#c9a2ffff", 5: "#8fdc62ff", 6: "#f573b8ff"}


@lru_cache(maxsize=8)
def fish_sizes(schools: tuple[Cells, ...]) -> dict[Cell, int]:
    return {cell: size for size in FISH_SIZES for cell in members(schools[size])}


def living(tank: Aquarium) -> Cells:
    return tank.food | sum(tank.schools[tank.size :])


@lru_cache(maxsize=8)
def full_size(tank: Aquarium) -> int:
    """The size that the shark ends at, in whatever order it eats, or else the biggest fish's."""
    if tank.shark == NOWHERE or tank.size >= FISH_SIZES[-1]:
        return max(tank.size, FISH_SIZES[-1])
    in_reach = tank.food & sum(rings(tank.side, tank.passable, tank.shark))
    meals = [*islice(members(in_reach), hunger := tank.size - tank.meals)]
    return full_size(reduce(arrive, meals, tank)) if 0 < hunger == len(meals) else tank.size


def gates(tank: Aquarium) -> Cells:
    return sum(tank.schools[tank.size + 1 : full_size(tank) + 1])


def rocks(tank: Aquarium) -> Cells:
    return sum(tank.schools[full_size(tank) + 1 :])


def meals_until(tank: Aquarium, size: int) -> int:
    return sum(range(tank.size, size)) - tank.meals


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


def draw_rock(ui: Surface, grid: Grid, cell: Cell, mass: Cells) -> None:
    """Its corners are round, but for those on a side where the mass goes on."""
    square = grid.square(cell)
    ui.box(square, grid.cell * 0.28, ROCK)
    for near in beside(grid.side, cell):
        if holds(mass, near):
            (x, y), (near_x, near_y) = square.centre, grid.centre(near)
            between_them = square.moved((near_x - x) / 2, (near_y - y) / 2)
            ui.box(between_them.within(square.inset(-1)), 0, ROCK)
    ui.sprite("rock", square.centre, grid.cell * 0.94, angle=90 * int(4 * scatter(cell)))


def draw_gate(ui: Surface, grid: Grid, tank: Aquarium, cell: Cell, size: int) -> None:
    """A cage. Over one that the next growth opens is a pip for each meal until then."""
    frame = grid.square(cell).inset(max(0.5, grid.cell * 0.04))
    colour, next_up = GATE_COLOURS.get(size, theme.CORAL), size == tank.size + 1
    ui.box(frame, grid.cell * 0.16, GATE)
    width = max(1, round(grid.cell * (0.05 if next_up else 0.025)))
    if next_up or has_room_for_fish(grid):
        ui.box(frame, grid.cell * 0.16, colour if next_up else theme.fade(colour, 0.5), width)
    draw_one_fish(ui, grid, cell, size, tank.size)
    if next_up and grid.cell >= SMALL and has_room_for_fish(grid):
        count, pitch = meals_until(tank, size), round(grid.cell * 0.18)
        ui.box(
            around((frame.centre[0], frame.y + pitch / 2), pitch * count + 4, pitch + 2),
            pitch,
            GATE,
        )
        for index in range(count):
            at = frame.centre[0] + pitch * (index - (count - 1) / 2), frame.y + pitch / 2
            ui.circle(at, pitch * 0.4, theme.GOLD)


def draw_plate(ui: Surface, grid: Grid, cell: Cell, size: int, fill: Colour, ink: Colour) -> None:
    """In a corner, so that it hides little of the fish."""
    radius, square = min(14, max(7.5, grid.cell * 0.19)), grid.square(cell)
    at = square.right - radius - 1, square.bottom - radius - 1
    draw_badge(ui, at, radius, str(size), fill, ink)


def draw_one_fish(
    ui: Surface,
    grid: Grid,
    cell: Cell,
    size: int,
    shark: int,
    lively: bool = False,
    zoom: float = 1,
) -> None:
    """A fish of `size` as it is to a shark of size `shark`. A small cell has only its number."""
    at, length = grid.centre(cell), grid.cell
    colour = (
        theme.GOLD if size < shark else EQUAL if size == shark else GATE_COLOURS.get(size, EQUAL)
    )
    if has_room_for_fish(grid):
        big = length * (0.62 + 0.06 * size) * (0.88 if size > shark else 1)
        at, effort = (at[0], at[1] - length * 0.04), 0 if lively else None
        draw_fish(ui, at, big, cell, 90, effort, zoom, colour, SPECIES[size])
        if size > shark + 1:  # a later gate must not outshine the food
            ui.box(grid.square(cell).inset(length * 0.07), length * 0.13, theme.fade(GATE, 0.5))
        if zoom > 0.7:
            fill, ink = (colour, theme.DARK) if size < shark else (theme.BADGE, colour)
            draw_plate(ui, grid, cell, size, fill, ink)
        return
    if size <= shark:
        ui.circle(at, min(length * 0.46, 12) * zoom, colour, size == shark)
    if length >= UNREADABLE and zoom > 0.7:
        ink = theme.DARK if size < shark else colour
        ui.text(str(size), at, min(18, length * 0.68), ink, "display")


def draw_cell(
    ui: Surface, grid: Grid, tank: Aquarium, cell: Cell, size: int, numbered: bool
) -> None:
    if size <= tank.size:
        draw_one_fish(ui, grid, cell, size, tank.size)
    elif size <= full_size(tank):
        draw_gate(ui, grid, tank, cell, size)
    else:
        draw_rock(ui, grid, cell, rocks(tank))
        if numbered and grid.cell >= UNREADABLE:
            draw_plate(ui, grid, cell, size, ROCK, ROCK_INK)


def draw_maze(ui: Surface, grid: Grid, tank: Aquarium, numbered: bool) -> None:
    """A rock shows the size that it has in the input if `numbered`, or if the board is tiny."""
    numbered |= tank.side <= TINY
    sizes, mass = fish_sizes(tank.schools), rocks(tank)
    lively = tank.food if tank.food.bit_count() <= LIVELY else 0
    still, shark = living(tank) ^ lively, min(tank.size, FISH_SIZES.stop)
    counting = tank.school(tank.size + 1) & ~mass if has_room_for_fish(grid) else 0

    def content(tile: Tile) -> tuple[int, ...] | None:
        if not (here := still & tile.mask):
            return None
        nearby = mass & (stepper(tank.side)(tile.mask) | tile.mask)
        meals = tank.meals if here & counting else 0
        return (
            shark,
            tank.side,
            numbered,
            nearby,
            meals,
            *(school & here for school in tank.schools),
        )

    def draw(local: Grid, cell: Cell) -> None:
        if holds(still, cell):
            draw_cell(ui, local, tank, cell, sizes[cell], numbered)

    draw_tiled(ui, grid, content, draw)
    for cell in in_view(grid, lively):
        ui.sprite("glow", grid.centre(cell), max(30, grid.cell * 1.5), theme.GOLD)
        draw_one_fish(ui, grid, cell, sizes[cell], tank.size, lively=grid.cell >= SPACIOUS)


def draw_opening(ui: Surface, grid: Grid, tank: Aquarium, progress: float) -> None:
    """The shark has just grown: the doors of the gates slide apart, for as many as is quick."""
    opened = in_view(grid, tank.school(tank.size)) if progress < 1 else []
    shut, burst = 1 - ease(between(progress, 0.2, 0.85)), between(progress, 0.2, 1)
    colour = GATE_COLOURS.get(tank.size, theme.CORAL)
    for cell in opened[:LIVELY]:
        if not has_room_for_fish(grid):  # one shutter, since there may be hundreds
            ui.box(around(grid.centre(cell), round(grid.cell * shut)), 0, colour)
            continue
        frame = grid.square(cell).inset(grid.cell * 0.06)
        width = round(frame.width / 2 * shut)
        for door in frame.cut_left(width)[0], frame.cut_right(width)[0]:
            ui.box(door, grid.cell * 0.1, GATE)
            ui.box(door, grid.cell * 0.1, colour, round(grid.cell * 0.045))
        if burst:
            reach = grid.cell * (0.5 + 0.4 * round(ease_out(burst) * 6) / 6)
            ui.circle(grid.centre(cell), round(reach), theme.fade(theme.MINT, 1 - burst), 2)
