"""The picture of an aquarium."""

from collections.abc import Callable
from functools import lru_cache

from game.core.message import Argument, Message, say
from game.engine.timeline import Moment
from game.puzzles.baby import cells
from game.puzzles.baby.shark import draw_hunter, draw_way, swimmer
from game.puzzles.baby.steering import Swimming
from game.puzzles.baby.story import Choice, Growth, Meal, Ring, Step, fish_size
from game.rules.baby import FIRST_SIZE, Aquarium, members, stock
from game.rules.board import NOWHERE
from game.ui import theme
from game.ui.board.creatures import colour_of, draw_splash
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, LegendItem, View
from game.ui.motion import between, ease_out, swell
from game.ui.ops import Point
from game.ui.surface import Surface


def legend_fish(size: int) -> Callable[[Surface, Grid], None]:
    return lambda ui, grid: cells.draw_one_fish(ui, grid, 0, size, FIRST_SIZE)


def legend_searched(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.fade(theme.MINT, 0.3))
    ui.text("4", grid.centre(0), 14)


def legend_rule(ui: Surface, grid: Grid) -> None:
    ui.sprite("shark-baby", grid.centre(0), grid.cell, theme.CORAL, 270)


@lru_cache(maxsize=2)
def read_rows(tank: Aquarium) -> list[Message]:
    sizes = cells.stocked(tank.schools)
    rows: list[list[Argument]] = [[] for _ in range(tank.side)]
    for cell in members(cells.living(tank) | (1 << tank.shark if tank.shark != NOWHERE else 0)):
        row, column = divmod(cell, tank.side)
        key = "baby.read.shark" if cell == tank.shark else "baby.read.fish"
        size = tank.size if cell == tank.shark else sizes[cell]
        rows[row].append(say(key, size=size, column=column + 1))
    return [
        say("stage.row", row=number, cells=row or say("baby.read.water"))
        for number, row in enumerate(rows, start=1)
    ]


class AquariumView(View[Aquarium]):
    has_tree = False
    key_moment = "choose", 1
    example = stock(3, [1, 6, 1, 0, 4, 0, 9, 2, 0])
    listing = (), ("look",), ("ring",), ("end",), ("choose",), ("step",), ("meal",), ("grow",)
    legend = (
        LegendItem(legend_fish(FIRST_SIZE - 1), say("baby.key.food")),
        LegendItem(legend_fish(FIRST_SIZE), say("baby.key.equal")),
        LegendItem(legend_fish(6), say("baby.key.wall")),
    )
    search_legend = (LegendItem(legend_searched, say("baby.key.searched")),)
    play_legend = (LegendItem(legend_rule, say("baby.key.rule")),)

    rules = tuple(say(f"baby.rule.{number}") for number in (1, 2, 3, 4))
    keys = (
        say("baby.keys.steer"),
        say("baby.keys.food"),
        say("baby.keys.race"),
        say("baby.keys.tools"),
    )

    def steering(self, board: Aquarium) -> Swimming:
        return Swimming(board)

    def draw_still(self, ui: Surface, grid: Grid, state: Aquarium) -> None:
        cells.draw_all_fish(ui, grid, state)
        if state.shark != NOWHERE:
            draw_hunter(ui, grid, grid.centre(state.shark), 270, state.size)

    def draw_moment(
        self, ui: Surface, grid: Grid, moment: Moment[Aquarium], numbered: bool
    ) -> None:
        act, tank, progress = moment.beat.act, moment.beat.state, moment.progress
        at, angle = swimmer(grid, moment)
        if isinstance(act, Ring):
            cells.draw_wave(ui, grid, tank, act, ease_out(progress))
        elif isinstance(act, Choice):
            cells.draw_wave(ui, grid, tank, act.ring, 1)
            draw_way(ui, grid, [at, *map(grid.centre, act.way)], theme.GOLD)
        elif isinstance(act, Step):
            # Drawn from the goal back, so that the dots stay put as the shark comes on.
            draw_way(ui, grid, [*map(grid.centre, act.way[act.taken :][::-1]), at], theme.GOLD)

        cells.draw_all_fish(ui, grid, tank)
        zoom = 1.0
        if isinstance(act, Choice):
            for cell in act.tied:
                grid.outline(
                    ui,
                    cell,
                    theme.GOLD if cell == act.tied[0] else theme.INK,
                    2 if cell == act.tied[0] else 0.8,
                )
        elif isinstance(act, Meal):
            zoom, left = 1 + 0.2 * swell(progress), 1 - between(progress, 0, 0.5)
            if size := fish_size(act.before, act.cell):  # a wrong program may eat what is no fish
                cells.draw_one_fish(ui, grid, act.cell, size, max(size + 1, tank.size), zoom=left)
            draw_splash(ui, at, max(grid.cell, 30), between(progress, 0.3, 1))
        elif isinstance(act, Growth):
            zoom = 1 + 0.5 * swell(progress)
            reach = min(110, max(40, grid.cell * 1.3)) * ease_out(progress)
            ui.circle(at, round(reach), theme.fade(theme.MINT, 1 - progress), 3)

        biting = isinstance(act, Meal) and progress < 0.5
        effort = isinstance(act, Step) and progress < 1
        draw_hunter(ui, grid, at, angle, tank.size, effort, zoom, biting)

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: Aquarium) -> None:
        for cell, size in cells.stocked(board.schools).items():
            if size > board.size:
                grid.fill(ui, cell, theme.WALL)
            ui.circle(
                grid.centre(cell),
                grid.cell * (0.3 if size <= board.size else 0.17),
                colour_of(size),
            )
        ui.sprite("shark-baby", grid.centre(board.shark), grid.cell * 1.3, theme.INK, 270)

    def shark_at(self, grid: Grid, moment: Moment[Aquarium]) -> Point:
        return swimmer(grid, moment)[0]

    def figures(
        self, moment: Moment[Aquarium], answer: int | None
    ) -> tuple[list[Figure], list[Figure]]:
        tank = moment.beat.state
        time = Figure(say("baby.time"), tank.seconds, theme.INK)
        rule = Figure(say("baby.rule"), answer, theme.CORAL)
        return [time, rule], [
            Figure(say("baby.size"), tank.size, theme.MINT, (tank.meals, tank.size))
        ]

    def describe(self, state: Aquarium) -> list[Message]:
        return read_rows(state._replace(seconds=0))


VIEW = AquariumView()
