"""The picture of a sea."""

from functools import lru_cache

from game.core.message import Argument, Message, say
from game.engine.timeline import Moment
from game.problems.beat import as_rows
from game.problems.teen.story import LANDS, Bite, Look, Pointing, Swim, heading_words
from game.puzzles.teen import poses
from game.puzzles.teen.pieces import draw_flag, draw_lane, draw_pointing, draw_poses, draw_ring
from game.puzzles.teen.steering import SeaSteering
from game.rules.board import Cell
from game.rules.teen import Sea, bite, jumps, new_board
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish, draw_splash
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, GameView, LegendItem
from game.ui.motion import between, ease, slide, swell
from game.ui.ops import Point
from game.ui.scenery import Scenery
from game.ui.surface import Surface

SCORES = 0.82  # how far through a bite the points reach the score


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
    draw_ring(ui, grid, grid.centre(0), theme.GOLD)


def legend_foresight(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.FORESEEN)
    grid.outline(ui, 0, theme.LILAC)
    draw_fish(ui, grid.centre(0), grid.cell * 0.7, 1, 45, effort=None)


def legend_last_bite(ui: Surface, grid: Grid) -> None:
    draw_flag(ui, grid.centre(0), grid.cell * 0.8)


class SeaView(GameView[Sea]):
    scenery = (
        Scenery("#0b6a68", "#ff9d7a", ("starfish", "shell", "kelp", "starfish")),
        Scenery("#0a5f45", "#7fe0a0", ("kelp", "coral", "kelp", "kelp")),
        Scenery("#0a4f9a", "#8fd0ff", ("kelp", "kelp", "spires", "kelp"), "fish-shadow"),
        Scenery("#1c2f8f", "#9fb4ff", (), "whale"),
        Scenery("#45207a", "#c9a0ff", ("spires", "wreck", "spires"), "whirl"),
    )
    has_tree = True
    has_walkthrough = True
    key_moment = "bite", 0
    example = bite(
        new_board(3, {0: (1, 6), 1: (5, 4), 2: (8, 3), 4: (3, 7), 6: (6, 0), 8: (2, 2)}), 0
    )
    legend = (
        LegendItem(legend_fish, say("teen.key.fish")),
        LegendItem(legend_jump, say("teen.key.jump")),
        LegendItem(legend_foresight, say("teen.key.foresight")),
        LegendItem(legend_last_bite, say("teen.key.last_bite")),
    )
    rules = tuple(say(f"teen.rule.{number}") for number in (1, 2, 3, 4))
    keys = (
        say("teen.keys.jump"),
        say("teen.keys.look"),
        say("teen.keys.plan"),
        say("teen.keys.tools"),
    )

    def steering(self, board: Sea) -> SeaSteering:
        return SeaSteering()

    def draw_still(self, ui: Surface, grid: Grid, state: Sea) -> None:
        draw_poses(ui, grid, poses.at_rest(grid, state))

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[Sea], numbered: bool) -> None:
        act, sea, progress = moment.beat.act, moment.beat.state, moment.progress
        if isinstance(act, Swim) and not moment.quick:
            stroke = act.strokes[act.current]
            grid.outline(ui, stroke.start, theme.fade(theme.MINT, 0.45))
            grid.outline(ui, stroke.end, theme.MINT)
        elif isinstance(act, Bite) and progress < LANDS:
            draw_ring(ui, grid, grid.centre(act.cell), theme.GOLD, 2)
        elif isinstance(act, Look) and not jumps(sea):
            draw_lane(ui, grid, sea, theme.CORAL)
        draw_poses(ui, grid, poses.at_moment(grid, moment), numbered)
        if isinstance(act, Bite):
            draw_splash(ui, grid.centre(act.cell), grid.cell, between(progress, LANDS - 0.03, 1))
        elif isinstance(act, Pointing):
            draw_pointing(ui, grid, act, moment)

    def draw_choices(self, ui: Surface, grid: Grid, moment: Moment[Sea]) -> None:
        sea = moment.beat.state
        if isinstance(moment.beat.act, Look) and jumps(sea):
            draw_lane(ui, grid, sea, theme.GOLD)
            for cell in jumps(sea):
                draw_ring(ui, grid, grid.centre(cell), theme.GOLD)

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: Sea) -> None:
        for cell in range(grid.side**2):
            grid.fill(ui, cell, theme.CELL)
        fish, shark, _ = poses.at_rest(grid, board)
        for number, pose in fish.items():
            draw_fish(ui, pose.at, grid.cell * 0.9, number, pose.angle, effort=None)
        if shark:
            ui.sprite("shark-teen", shark.at, grid.cell * 1.1, theme.INK, shark.angle)

    def draw_gain(self, ui: Surface, grid: Grid, moment: Moment[Sea], goal: Point) -> None:
        act = moment.beat.act
        if isinstance(act, Bite) and LANDS < moment.progress < SCORES:
            flight = between(moment.progress, LANDS, SCORES)
            x, y = slide(grid.centre(act.cell), goal, ease(flight))
            points = f"+{act.before.grid[act.cell]}"
            draw_badge(ui, (x, y - 36 * swell(flight)), 24, points, theme.GOLD, theme.DARK)

    def jolt(self, moment: Moment[Sea]) -> float:
        landed = isinstance(moment.beat.act, Bite) and moment.progress > LANDS
        return 1 - between(moment.progress, LANDS, LANDS + 0.25) if landed else 0

    def shark_at(self, grid: Grid, moment: Moment[Sea]) -> Point:
        return grid.centre(moment.beat.state.shark)

    def figures(self, moment: Moment[Sea]) -> list[Figure]:
        act, sea, search, pop = moment.beat.act, moment.beat.state, moment.beat.search, 0.0
        if isinstance(act, Bite):
            sea = act.before if moment.progress < SCORES else sea
            pop = swell(between(moment.progress, SCORES, 1))
        so_far = [Figure(say("teen.best_so_far"), search.best, theme.MINT)] if search else []
        return [Figure(say("teen.score"), sea.score, theme.INK, pop), *so_far]

    def describe(self, state: Sea) -> list[Message]:
        return read_rows(state)


VIEW = SeaView()
