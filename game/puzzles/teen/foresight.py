"""The sea as it would be after a line of jumps, in a picture and in words."""

from functools import lru_cache, reduce

from game.core.message import Argument, Message, say
from game.problems.teen.story import heading_words
from game.puzzles.teen import pieces
from game.rules import teen as rules
from game.rules.board import Cell
from game.rules.teen import Sea, faces_edge, jumps
from game.solvers.teen import Line
from game.ui import theme
from game.ui.board.grid import Grid, draw_tiled
from game.ui.motion import ahead
from game.ui.surface import Surface

turn = lru_cache(maxsize=64)(rules.turn)


def foresee(sea: Sea, line: Line) -> Sea:
    return reduce(turn, line, sea)


def is_last_bite(sea: Sea, cell: Cell) -> bool:
    return not jumps(turn(sea, cell))


def outlook(sea: Sea, line: Line) -> Message:
    after = foresee(sea, line)
    eaten: list[Argument] = [foresee(sea, line[:depth]).grid[it] for depth, it in enumerate(line)]
    if not (onward := jumps(after)):
        return say("teen.then_edge" if faces_edge(after) else "teen.then_nothing", fish=eaten)
    *others, last = (after.grid[it] for it in onward)
    return say("teen.then", count=len(onward), fish=eaten, others=[*others], last=last)


def spoken_outlook(sea: Sea, line: Line) -> Message:
    """With what the eye gets from the board: how each fish will face, and which end the game."""
    after, outcome = foresee(sea, line), outlook(sea, line)
    fish: list[Argument] = [
        say(
            "teen.will_end" if is_last_bite(after, it) else "teen.will_face",
            fish=after.grid[it],
            heading=heading_words(after.headings[after.grid[it]]),
        )
        for it in jumps(after)
    ]
    return say("teen.outlook", outcome=outcome, fish=fish) if fish else outcome


def draw_last_bite(ui: Surface, grid: Grid, sea: Sea, cell: Cell) -> None:
    """Its flag is at the bottom right of the ring, unless the fish points that way."""
    corner = 135 if sea.headings[sea.grid[cell]] == 5 else 225
    at = ahead(grid.centre(cell), corner, grid.cell * 0.465)
    pieces.draw_flag(ui, at, min(32, max(22, grid.cell * 0.22)))


def draw_future_water(ui: Surface, grid: Grid, sea: Sea, line: Line) -> None:
    """Lilac, so that nobody takes it for the present. Dots trace the jumps that lead to it."""

    def draw(local: Grid, cell: Cell) -> None:
        local.fill(ui, cell, theme.FORESEEN)

    draw_tiled(ui, grid, lambda _: "future", draw)
    ui.box(grid.whole.inset(-4), grid.radius + 4, theme.LILAC, 3)
    after, width = foresee(sea, line), max(3, grid.cell * 0.045)
    pieces.draw_lane(ui, grid, after, theme.LILAC if jumps(after) else theme.CORAL)
    ui.line([grid.centre(it) for it in (sea.shark, *line)], width, theme.GOLD, 2.6 * width)
    ui.circle(grid.centre(sea.shark), round(width * 1.6), theme.GOLD)
