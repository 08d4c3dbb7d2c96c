"""What is drawn on a sea: its fish, its shark, and the marks on them."""

from math import dist

from game.engine.timeline import Moment
from game.problems.teen.story import Pointing
from game.puzzles.teen.poses import Pose, Poses
from game.rules.teen import Sea, lane
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish, draw_shark
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_arrow, draw_lesson_tag, side_colour
from game.ui.motion import ahead, slide
from game.ui.ops import Colour, Point
from game.ui.surface import Surface


def draw_heading(ui: Surface, grid: Grid, pose: Pose, numbered: bool) -> None:
    """An arrowhead before a fish, further out toward a corner, where there is more room."""
    corner = abs((pose.angle + 45) % 90 - 45) / 45
    at = ahead(pose.at, pose.angle, grid.cell * (0.395 + 0.02 * corner))
    if numbered:
        direction = str(round(pose.angle / 45) % 8)
        draw_badge(ui, at, max(7, grid.cell * 0.075), direction, theme.MINT, theme.DARK)
    else:
        ui.sprite("arrowhead", at, max(10, grid.cell * 0.12), theme.INK, pose.angle, pose.zoom)


def draw_numbered_fish(
    ui: Surface, grid: Grid, number: int, pose: Pose, numbered: bool = False
) -> None:
    size = grid.cell * (0.62 + 0.12 * min(1, number / grid.side**2))
    draw_fish(ui, pose.at, size, number, pose.angle, pose.effort, pose.zoom)
    if pose.zoom > 0.7:
        draw_heading(ui, grid, pose, numbered)
        draw_badge(ui, pose.at, max(10, grid.cell * 0.135), str(number))


def draw_hunter(ui: Surface, grid: Grid, pose: Pose, biting: bool = False) -> None:
    at, angle, effort, zoom = pose
    ui.sprite("glow", at, grid.cell * 1.15, theme.INK, alpha=1 if zoom >= 1 else zoom)
    draw_shark(ui, "teen", at, grid.cell * 0.94, angle, effort, zoom, biting)


def draw_poses(ui: Surface, grid: Grid, scene: Poses, numbered: bool = False) -> None:
    for number, pose in sorted(scene.fish.items(), key=lambda item: item[1].effort):
        draw_numbered_fish(ui, grid, number, pose, numbered)
    if scene.shark:
        draw_hunter(ui, grid, scene.shark, scene.biting)
        if numbered:
            draw_heading(ui, grid, scene.shark, numbered)


def draw_lane(ui: Surface, grid: Grid, sea: Sea, colour: Colour) -> None:
    """A band from the shark to the edge. With no cell ahead, it is a bar across its nose."""
    start, angle = grid.centre(sea.shark), 45 * sea.facing
    if cells := lane(sea.side, sea.shark, sea.facing):
        ui.line([start, grid.centre(cells[-1])], round(grid.cell * 0.5), theme.fade(colour, 0.19))
        return
    nose = ahead(start, angle, grid.cell * 0.5)
    ends = [ahead(nose, angle + turn, grid.cell * 0.2) for turn in (90, -90)]
    ui.line(ends, max(3, grid.cell * 0.04), colour)


def draw_ring(ui: Surface, grid: Grid, at: Point, colour: Colour, weight: float = 1) -> None:
    ui.circle(at, round(grid.cell * 0.465), colour, min(3, max(2, grid.cell * 0.02)) * weight)


def draw_flag(ui: Surface, at: Point, size: float) -> None:
    """Marks a bite that ends the game. It is no warning, since the best line ends in one too."""
    ui.circle(at, size / 2, theme.CORAL)
    ui.sprite("icon-flag", at, size * 0.76, theme.DARK)


def draw_pointing(ui: Surface, grid: Grid, act: Pointing, moment: Moment[Sea]) -> None:
    """The last picture of a lesson: the jumps or the move that the two sides differ in."""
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
        draw_lesson_tag(ui, grid, grid.centre(sea.shark), act.tag, colour)
