"""The picture of a sea."""

from functools import lru_cache

from game.core.message import Argument, Message, say
from game.engine.beat import as_rows
from game.engine.timeline import Moment
from game.puzzles.teen import poses
from game.puzzles.teen.marks import draw_lane, draw_last_bite_mark
from game.puzzles.teen.poses import Pose, Poses
from game.puzzles.teen.steering import Jumping
from game.puzzles.teen.story import LANDS, Bite, Look, Swim, heading_words
from game.rules.board import Cell
from game.rules.teen import Sea, bite, jumps, stock
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish, draw_shark, draw_splash
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, LegendItem, View
from game.ui.motion import ahead, between, ease, slide, swell
from game.ui.ops import Point
from game.ui.surface import Surface

SCORES = 0.97  # how far through a bite the points reach the scoreboard


def fish_size(grid: Grid, number: int) -> float:
    return grid.cell * (0.62 + 0.14 * min(1, number / grid.side**2))


def draw_heading(ui: Surface, grid: Grid, pose: Pose, numbered: bool) -> None:
    """An arrowhead before a fish, further out toward a corner, where there is more room."""
    corner = abs((pose.angle + 45) % 90 - 45) / 45
    at = ahead(pose.at, pose.angle, grid.cell * (0.405 + 0.06 * corner))
    if numbered:
        draw_badge(
            ui,
            at,
            max(7, grid.cell * 0.075),
            str(round(pose.angle / 45) % 8),
            theme.MINT,
            theme.DARK,
        )
    else:
        ui.sprite("arrowhead", at, max(10, grid.cell * 0.13), theme.INK, pose.angle, pose.zoom)


def draw_poses(ui: Surface, grid: Grid, scene: Poses, numbered: bool = False) -> None:
    for number, pose in sorted(scene.fish.items(), key=lambda item: item[1].effort):
        draw_fish(ui, pose.at, fish_size(grid, number), number, pose.angle, pose.effort, pose.zoom)
        if pose.zoom > 0.7:
            draw_heading(ui, grid, pose, numbered)
            draw_badge(ui, pose.at, max(9, grid.cell * 0.115), str(number))
    if shark := scene.shark:
        at, angle, effort, zoom = shark
        ui.sprite("glow", at, grid.cell * 1.15, theme.INK, alpha=0.6 * min(1, zoom))
        draw_shark(ui, "teen", at, grid.cell * 0.92, angle, effort, zoom, scene.biting)
        if numbered:
            draw_heading(ui, grid, shark, numbered)


@lru_cache(maxsize=2)
def read_rows(sea: Sea) -> list[Message]:
    def cell_words(cell: Cell) -> Argument:
        if cell == sea.shark:
            return say("teen.read.shark", heading=heading_words(sea.facing))
        if fish := sea.grid[cell]:
            return say("teen.read.fish", fish=fish, heading=heading_words(sea.headings[fish]))
        return say("teen.read.empty")

    rows = as_rows(sea.side, range(sea.side**2))
    return [
        say("stage.row", row=number, cells=list(map(cell_words, cells)))
        for number, cells in enumerate(rows, start=1)
    ]


def legend_fish(ui: Surface, grid: Grid) -> None:
    draw_fish(ui, grid.centre(0), grid.cell, 2, 315, effort=None)


def legend_jump(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.fade(theme.GOLD, 0.2))
    grid.outline(ui, 0, theme.GOLD, 1.5)


def legend_last_bite(ui: Surface, grid: Grid) -> None:
    draw_last_bite_mark(ui, grid.centre(0), grid.cell * 0.8)


class SeaView(View[Sea]):
    has_tree = True
    key_moment = "bite", 0
    example = bite(stock(3, {0: (1, 6), 1: (5, 4), 2: (8, 3), 4: (3, 7), 6: (6, 0), 8: (2, 2)}), 0)
    listing = (), (), ("bite",), ("swim",), ("look",), ("rewind",), ("end", "done")
    legend = (LegendItem(legend_fish, say("teen.key.fish")),)
    search_legend = (LegendItem(legend_jump, say("teen.key.jump")),)
    play_legend = (*search_legend, LegendItem(legend_last_bite, say("teen.key.last_bite")))

    rules = tuple(say(f"teen.rule.{number}") for number in (1, 2, 3, 4))
    keys = say("teen.keys.jump"), say("teen.keys.tools")

    def steering(self, board: Sea) -> Jumping:
        return Jumping()

    def draw_still(self, ui: Surface, grid: Grid, state: Sea) -> None:
        draw_poses(ui, grid, poses.at_rest(grid, state))

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[Sea], numbered: bool) -> None:
        act, sea = moment.beat.act, moment.beat.state
        if isinstance(act, Swim) and not moment.quick:
            stroke = act.strokes[act.current]
            grid.outline(ui, stroke.start, theme.fade(theme.MINT, 0.45))
            grid.outline(ui, stroke.end, theme.MINT)
        elif isinstance(act, Bite):
            grid.outline(
                ui, act.cell, theme.fade(theme.GOLD, 1 - between(moment.progress, LANDS, 1))
            )
        elif isinstance(act, Look) and not jumps(sea):
            draw_lane(ui, grid, sea, theme.CORAL)
        draw_poses(ui, grid, poses.at_moment(grid, moment), numbered)
        if isinstance(act, Bite):
            splash = between(moment.progress, LANDS - 0.05, 1)
            draw_splash(ui, grid.centre(act.cell), grid.cell, splash)

    def draw_choices(self, ui: Surface, grid: Grid, moment: Moment[Sea]) -> None:
        sea = moment.beat.state
        if isinstance(moment.beat.act, Look) and jumps(sea):
            draw_lane(ui, grid, sea, theme.GOLD)
            for cell in jumps(sea):
                grid.outline(ui, cell, theme.GOLD)

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: Sea) -> None:
        for number, pose in poses.at_rest(grid, board).fish.items():
            draw_fish(ui, pose.at, grid.cell * 0.9, number, pose.angle, effort=None)

    def draw_gain(self, ui: Surface, grid: Grid, moment: Moment[Sea], goal: Point) -> None:
        act = moment.beat.act
        if isinstance(act, Bite) and LANDS < moment.progress < SCORES:
            flight = between(moment.progress, LANDS, SCORES)
            x, y = slide(grid.centre(act.cell), goal, ease(flight**1.5))
            points = f"+{act.before.grid[act.cell]}"
            draw_badge(ui, (x, y - 30 * swell(flight)), 21, points, theme.GOLD, theme.DARK)

    def shark_at(self, grid: Grid, moment: Moment[Sea]) -> Point:
        return grid.centre(moment.beat.state.shark)

    def figures(self, moment: Moment[Sea], answer: int | None) -> tuple[list[Figure], list[Figure]]:
        act, search = moment.beat.act, moment.beat.search
        in_flight = isinstance(act, Bite) and moment.progress < SCORES
        sea = act.before if isinstance(act, Bite) and in_flight else moment.beat.state
        so_far = [Figure(say("teen.best_so_far"), search.best, theme.MINT)] if search else []
        return [Figure(say("teen.score"), sea.score, theme.INK), *so_far], []

    def describe(self, state: Sea) -> list[Message]:
        return read_rows(state)


VIEW = SeaView()
