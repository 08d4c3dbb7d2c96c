"""The player's route and the best one, drawn over a board."""

from collections.abc import Mapping
from functools import lru_cache

from game.core.message import say
from game.engine.puzzle import Puzzle
from game.problems.position import Move
from game.rules.board import Board, Cell
from game.ui import theme
from game.ui.board.creatures import draw_badge
from game.ui.board.grid import Grid
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.ops import Colour
from game.ui.surface import Surface

YOURS, BEST = theme.CORAL, theme.MINT
DASH = {YOURS: 7, BEST: 0}  # so that they differ by more than colour

Routes = Mapping[Colour, tuple[Move, ...]]
Route = list[list[Cell]]  # the cells passed on the way to each milestone, from the one before


@lru_cache(maxsize=4)
def route_of(puzzle: Puzzle[Board], state: Board, moves: tuple[Move, ...]) -> Route:
    route = [[state.shark]]
    for move in moves:
        following = puzzle.play(state, move)
        assert following, "a line holds only legal moves"
        route[-1] += puzzle.way(state, following)
        if puzzle.is_milestone(state, following):
            route.append([following.shark])
        state = following
    return [leg for leg in route if len(leg) > 1]


def draw_route(ui: Surface, grid: Grid, route: Route, colour: Colour) -> None:
    """Each keeps to its own corner of a cell, clear of the other and of the fish's number."""
    shift = grid.cell * (0.27 if colour == BEST else -0.27)
    legs = [
        [(x + shift, y - abs(shift) * 0.8 + shift * 0.2) for x, y in map(grid.centre, leg)]
        for leg in route
    ]
    width, radius = clamp(grid.cell * 0.06, 2, 5), clamp(grid.cell * 0.2, 5, 14)
    grid.outline(ui, route[0][-1], colour, 1.5)
    for points in legs:
        ui.line(points, width + 3, theme.DARK)
        ui.line(points, width, colour, DASH[colour])
    for number, points in reversed(list(enumerate(legs, start=1))):
        draw_badge(ui, points[-1], radius, str(number), colour, theme.DARK)


def draw_key(ui: Surface, rect: Rect, routes: Routes) -> None:
    for colour, slot in zip(
        routes, rect.centred(150 * len(routes), 22).columns(len(routes)), strict=True
    ):
        sample, words = slot.cut_left(32, theme.GAP)
        ui.line(
            [(sample.x, sample.centre[1]), (sample.right, sample.centre[1])],
            4,
            colour,
            DASH[colour],
        )
        ui.label(
            say("review.best_route" if colour == BEST else "review.your_route"),
            words,
            theme.SMALL,
            colour,
            "bold",
        )
