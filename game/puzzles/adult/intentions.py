"""Where the sharks go next, and where they will meet."""

from collections import defaultdict
from collections.abc import Sequence

from game.puzzles.adult.cache import ReefCache
from game.puzzles.adult.looks import ANGLES, CROWD, SPACIOUS, has_room_for_fins, look_of
from game.rules.adult import OFFSETS, PLAYER, Reef, Shark, next_moves, options
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import draw_badge
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_cross
from game.ui.geometry import Rect
from game.ui.motion import ahead
from game.ui.ops import Colour
from game.ui.surface import Surface

TRACKS = 45, 315, 225, 135  # the corners of a cell

upcoming = ReefCache(next_moves)


def arrivals(moved: Sequence[Shark]) -> dict[Cell, list[Shark]]:
    """Who comes to each cell, lowest number first."""
    found = defaultdict(list)
    for shark in moved:
        found[shark.cell].append(shark)
    return dict(found)


@ReefCache
def rivals_arriving(reef: Reef) -> dict[Cell, list[Shark]]:
    return arrivals(upcoming(reef)[1:])


def draw_arrows(ui: Surface, grid: Grid, reef: Reef, moved: Sequence[Shark]) -> None:
    """A crowd's are kept as one picture, unless the board moves under the camera."""
    whole = grid.whole
    if len(moved) <= CROWD or whole.width > grid.window.width:
        draw_each_arrow(ui, grid, reef, moved)
    elif len(reef.sharks) < grid.side**2:  # on a full reef there are none
        local = grid._replace(x=0, y=0)
        content = "arrows", tuple(moved), tuple(reef.time_left(it.cell) > 0 for it in moved)
        ui.layer(content, whole, lambda _: draw_each_arrow(ui, local, reef, moved))


def draw_each_arrow(ui: Surface, grid: Grid, reef: Reef, moved: Sequence[Shark]) -> None:
    """Each lies in the cell that its shark will enter, and at the very edge if that has a time."""
    side, length, roomy = grid.side, grid.cell, has_room_for_fins(grid)
    left, top, starts = grid.x + length / 2, grid.y + length / 2, {it.cell for it in reef.sharks}
    for number, cell, facing in moved:
        if cell not in starts:  # or else it is stuck
            size, back = (0.32, 0.45) if reef.gone_at[cell] > reef.seconds else (0.4, 0.25)
            down, across = OFFSETS[facing]
            x = left + length * (cell % side - across * back)
            y = top + length * (cell // side - down * back)
            colour = look_of(number).colour
            ui.sprite(
                "arrow-next", (x, y), length * (size if roomy else 0.5), colour, ANGLES[facing]
            )


def draw_courses(
    ui: Surface, grid: Grid, courses: tuple[tuple[int, tuple[Cell, ...]], ...]
) -> None:
    """A line for each rival, with a stop for each second.

    Each keeps to a track of its own, off the middle of the cells, where numbers and pips are.
    """
    width, radius = max(1.5, grid.cell * 0.045), max(7, round(grid.cell * 0.115))
    local = grid.moved(-grid.window.x, -grid.window.y)

    def draw(_: Rect) -> None:
        stops = []
        for number, cells in courses:
            colour, track = look_of(number).colour, TRACKS[number % len(TRACKS)]
            points = [ahead(local.centre(cell), track, grid.cell * 0.38) for cell in cells]
            ui.line(points, width, colour)
            stops += [(second, at, colour) for second, at in enumerate(points) if second]
        for second, at, colour in sorted(stops, reverse=True):  # the sooner lies on top
            if grid.cell >= SPACIOUS:
                draw_badge(ui, at, radius, str(second), colour, theme.DARK)
            else:
                ui.circle(at, round(width * 1.5), colour)

    ui.layer((courses, local), grid.window, draw)


def draw_burst(ui: Surface, grid: Grid, cell: Cell, colour: Colour) -> None:
    at = grid.centre(cell)
    ui.sprite("glow", at, min(grid.cell * 1.6, grid.cell + 50), colour)
    ui.sprite("burst", at, grid.cell * 0.8, colour)


def draw_doomed(ui: Surface, grid: Grid, cell: Cell) -> None:
    """A cross, on a shark that is about to be chased off."""
    (x, y), radius = grid.centre(cell), max(6, round(grid.cell * 0.13))
    draw_cross(ui, (x + grid.cell * 0.3, y - grid.cell * 0.3), radius, theme.INK)


def draw_intentions(ui: Surface, grid: Grid, reef: Reef, moved: Sequence[Shark]) -> None:
    """The moves of some of the sharks: a burst for each meeting, and the arrows."""
    if len({shark.cell for shark in moved}) < len(moved):
        for cell, (first, *others) in arrivals(moved).items():
            if others:
                draw_burst(ui, grid, cell, theme.GOLD if first.number == PLAYER else theme.INK)
    draw_arrows(ui, grid, reef, moved)


def draw_turn(ui: Surface, grid: Grid, reef: Reef, pointed: Cell | None = None) -> None:
    """The player's choices, the rivals' moves, and where any of those meet."""
    choices = [it.cell for it in options(reef, reef.sharks[0])]
    coming = rivals_arriving(reef)
    for cell in choices:
        grid.outline(ui, cell, theme.GOLD, 2 if cell in coming or cell == pointed else 1)
    for cell, sharks in coming.items():
        if cell in choices or len(sharks) > 1:
            draw_burst(ui, grid, cell, theme.GOLD if cell in choices else theme.INK)
    draw_arrows(ui, grid, reef, upcoming(reef)[1:])


def draw_losers(ui: Surface, grid: Grid, reef: Reef, moved: Sequence[Shark]) -> None:
    if has_room_for_fins(grid):
        losers = {it.number for sharks in arrivals(moved).values() for it in sharks[1:]}
        for shark in reef.sharks:
            if shark.number in losers:
                draw_doomed(ui, grid, shark.cell)
