"""The baby shark and the rule's ghost: where each is between two cells, and how it is drawn."""

from collections.abc import Sequence

from game.core.work import Work
from game.engine.timeline import Moment
from game.problems.baby.story import Choice, Growth, Meal, Rest, Ring, SwimStep, Trail
from game.puzzles.baby.cells import has_room_for_fish
from game.rules.baby import FIRST_SIZE, Aquarium
from game.rules.board import Cell
from game.solvers.baby import hunt, path
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_shark
from game.ui.board.grid import Grid
from game.ui.motion import ahead, between, clamp, ease, slide, swing
from game.ui.ops import Colour, Point
from game.ui.surface import Surface


def bearing(side: int, start: Cell, end: Cell) -> float:
    """The angle of a step. With no step, a shark faces right."""
    (row, column), (to_row, to_column) = divmod(start, side), divmod(end, side)
    if row != to_row:
        return 0 if to_row < row else 180
    return 90 if to_column < column else 270


def along(grid: Grid, trail: Sequence[Cell], steps: float) -> tuple[Point, float]:
    """The place and the angle after some steps, not always whole, along a trail of cells."""
    index = max(0, min(int(steps), len(trail) - 2))
    start, end = trail[index], trail[min(index + 1, len(trail) - 1)]
    share, angle = min(1, steps - index), bearing(grid.side, start, end)
    before = bearing(grid.side, trail[index - 1], start) if index else angle
    at = slide(grid.centre(start), grid.centre(end), share)
    return at, swing(before, angle, between(share, 0, 0.6))


def shark_length(grid: Grid, size: int) -> float:
    """It grows with the shark, and is always more than a cell."""
    return (grid.cell + clamp(grid.cell * 0.8, 14, 22)) * (0.92 + 0.025 * min(size, 7))


def draw_way(ui: Surface, grid: Grid, points: list[Point], colour: Colour) -> None:
    ui.line(points, min(5, max(2, grid.cell * 0.07)), colour, min(15, max(6, grid.cell * 0.22)))


def draw_hunter(
    ui: Surface,
    grid: Grid,
    at: Point,
    angle: float,
    size: int,
    effort: float = 0,
    zoom: float = 1,
    biting: bool = False,
) -> None:
    """On a ringed disc, so that among hundreds of fish it is found at a glance."""
    length = shark_length(grid, size)
    radius = round(length * (0.38 if has_room_for_fish(grid) else 0.5))
    ui.sprite("glow", at, length * 1.5, theme.MINT)
    ui.circle(at, radius, theme.SOLID_PANEL)
    ui.circle(at, radius, theme.MINT, max(2, round(length * 0.04)))
    draw_shark(ui, "baby", at, length, angle, effort, zoom, biting)
    back = ahead(at, angle, -0.07 * length * zoom)
    draw_badge(ui, back, max(7, length * 0.15), str(size), theme.MINT, theme.DARK)


def swimmer(grid: Grid, moment: Moment[Aquarium]) -> tuple[Point, float]:
    """Where the shark is, and its angle."""
    act, tank = moment.beat.act, moment.beat.state
    match act:
        case SwimStep(before, way, taken, came_from):
            # It gathers speed in the first step of a way, and loses it in the last.
            progress = moment.progress
            speed_in, speed_out = taken > 0, taken < len(way) - 1
            share = ease(progress) + progress * (1 - progress) * (
                speed_in * (1 - progress) - speed_out * progress
            )
            return along(grid, (came_from, before.shark, tank.shark), 1 + share)
        case Meal(before):
            came_from = before.shark
        case Choice(ring):
            came_from = ring.came_from
        case Ring() | Growth() | Rest() | Trail():
            came_from = act.came_from
    return grid.centre(tank.shark), bearing(grid.side, came_from, tank.shark)


def rule_trail(tank: Aquarium) -> Work[list[Cell]]:
    """Where the rule's shark is at each second."""
    trail = [tank.shark]
    for fed in hunt(tank):
        trail += path(tank, fed.shark)
        tank = fed
        yield
    return trail


def draw_ghost(ui: Surface, grid: Grid, trail: list[Cell], moment: Moment[Aquarium]) -> None:
    """The rule's shark, as many seconds in as the player is."""
    unswum = 1 - moment.progress if isinstance(moment.beat.act, SwimStep) else 0
    at, angle = along(grid, trail, moment.beat.state.seconds - unswum)
    draw_shark(ui, "baby", at, shark_length(grid, FIRST_SIZE), angle, colour=theme.CORAL, alpha=0.6)
