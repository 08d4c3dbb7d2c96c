"""The search, drawn: distances spreading over the water, and in a lesson the way to a meal."""

from game.engine.timeline import Moment
from game.problems.baby.story import Ring, Trail, fish_size
from game.puzzles.baby.cells import SPACIOUS, UNREADABLE, draw_one_fish, living
from game.rules.baby import Aquarium, holds
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.grid import Grid, Tile, draw_tiled
from game.ui.board.marks import draw_lesson_tag, side_colour
from game.ui.motion import between, ease, slide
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


def draw_trail(ui: Surface, grid: Grid, trail: Trail, moment: Moment[Aquarium]) -> None:
    """A way that is still ahead of the shark grows from it. It lies over the walls it crosses."""
    points = [grid.centre(cell) for cell in trail.way]
    if len(points) < 2:
        return
    ahead = trail.way[0] == moment.beat.state.shark
    steps = (len(points) - 1) * (ease(between(moment.progress, 0, 0.6)) if ahead else 1)
    steps = min(steps, len(points) - 1.32)  # short of the fish, whose number must stay readable
    whole = int(steps)
    shown = [*points[: whole + 1], slide(points[whole], points[whole + 1], steps - whole)]
    width = max(2.5, min(8, grid.cell * 0.1))
    ui.line(shown, width, side_colour(trail.astray))
    tank = moment.beat.state
    for cell in trail.way[1:-1]:  # what it crosses is often the point of the lesson
        if size := fish_size(tank, cell):
            draw_one_fish(ui, grid, cell, size, tank.size)


def draw_trail_tag(ui: Surface, grid: Grid, trail: Trail, moment: Moment[Aquarium]) -> None:
    if trail.tag and moment.progress > 0.5:
        cell = trail.way[-1] if trail.way else moment.beat.state.shark
        draw_lesson_tag(ui, grid, grid.centre(cell), trail.tag, side_colour(trail.astray))
