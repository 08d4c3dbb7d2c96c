"""The last picture of a lesson: the way to a meal, in the colour of its side."""

from game.engine.timeline import Moment
from game.problems.baby.story import Trail, fish_size
from game.puzzles.baby.cells import draw_one_fish
from game.rules.baby import Aquarium
from game.ui.board.grid import Grid
from game.ui.board.pointers import draw_tag, side_colour
from game.ui.motion import between, ease, slide
from game.ui.surface import Surface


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
    ui.line(shown, width, side_colour(trail.astray), 2.2 * width if trail.dotted else 0)
    tank = moment.beat.state
    for cell in trail.way[1:-1]:  # what it crosses is often the point of the lesson
        if size := fish_size(tank, cell):
            draw_one_fish(ui, grid, cell, size, tank.size)


def draw_trail_tag(ui: Surface, grid: Grid, trail: Trail, moment: Moment[Aquarium]) -> None:
    if trail.tag and moment.progress > 0.5:
        cell = trail.way[-1] if trail.way else moment.beat.state.shark
        draw_tag(ui, grid, grid.centre(cell), trail.tag, side_colour(trail.astray))
