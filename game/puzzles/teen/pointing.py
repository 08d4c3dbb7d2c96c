"""The last picture of a lesson: the jumps or the move that the two sides differ in."""

from math import dist

from game.engine.timeline import Moment
from game.problems.teen.story import Pointing
from game.rules.teen import Sea
from game.ui.board.grid import Grid
from game.ui.board.pointers import draw_arrow, draw_tag, side_colour
from game.ui.motion import ahead, slide
from game.ui.surface import Surface


def draw_pointing(ui: Surface, grid: Grid, act: Pointing, moment: Moment[Sea]) -> None:
    if moment.progress <= 0.5:  # the fish may still be gliding into place
        return
    sea, colour = moment.beat.state, side_colour(act.astray)
    for cells in act.arrows:
        start, end = map(grid.centre, cells)
        clear = 0.27 * grid.cell / dist(start, end)  # of the numbers at both ends
        draw_arrow(ui, grid, slide(start, end, clear), slide(start, end, 1 - clear), colour)
    for fish in act.turned:
        at, angle = grid.centre(sea.grid.index(fish)), 45 * sea.headings[fish]
        tail, tip = (ahead(at, angle, grid.cell * share) for share in (0.18, 0.52))
        draw_arrow(ui, grid, tail, tip, colour)
    if act.tag:
        draw_tag(ui, grid, grid.centre(sea.shark), act.tag, colour)
