"""The picture of an aquarium."""

from collections.abc import Callable
from functools import lru_cache

from game.core.message import Argument, Message, Words, say
from game.engine.timeline import Moment
from game.problems.baby.story import Choice, Growth, Meal, Ring, SwimStep, Trail, fish_size
from game.puzzles.baby import cells
from game.puzzles.baby.growth import draw_growth, outlook
from game.puzzles.baby.search import draw_trail, draw_trail_tag, draw_wave
from game.puzzles.baby.shark import draw_hunter, draw_way, swimmer
from game.puzzles.baby.steering import AquariumSteering
from game.rules.baby import FIRST_SIZE, Aquarium, members, new_board
from game.rules.board import NOWHERE
from game.ui import theme
from game.ui.board.creatures import draw_splash
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, GameView, LegendItem
from game.ui.geometry import Rect
from game.ui.motion import between, ease_out, swell
from game.ui.ops import Point
from game.ui.scenery import Scenery
from game.ui.surface import Surface

LEGEND_TANK = new_board(3, [0, 1, 1, 2, 2, 2, 0, 0, 9])  # its shark can grow to size 4


def legend_fish(size: int) -> Callable[[Surface, Grid], None]:
    def draw(ui: Surface, grid: Grid) -> None:
        ui.box(grid.whole, grid.radius, cells.WATER)
        cells.draw_cell(ui, grid, LEGEND_TANK, 0, size, numbered=False)

    return draw


def draw_tied(ui: Surface, grid: Grid, choice: Choice) -> None:
    winner, *others = choice.tied
    grid.outline(ui, winner, theme.GOLD, 2)
    for cell in others:
        grid.outline(ui, cell, theme.INK, 0.8)


@lru_cache(maxsize=2)
def read_rows(tank: Aquarium) -> list[Message]:
    sizes = cells.fish_sizes(tank.schools)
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


class AquariumView(GameView[Aquarium]):
    scenery = (
        Scenery("#136a80", "#ffe2a0", ("shell", "kelp", "shell", "starfish")),
        Scenery("#5c2f68", "#ff8fb0", ("coral", "starfish", "coral", "coral")),
        Scenery("#35492a", "#c8c080", ("wreck", "kelp", "shell")),
        Scenery("#0c1660", "#8fa8ff", ("spires",), "jellyfish"),
        Scenery("#2a0a1c", "#ff7a66", ("spires", "spires", "spires", "spires"), "jellyfish"),
    )
    has_tree, has_status = False, True
    has_walkthrough = True
    key_moment = "choose", 1
    example = new_board(3, [1, 6, 2, 1, 6, 0, 9, 3, 1])
    legend = (
        LegendItem(legend_fish(FIRST_SIZE - 1), say("baby.key.food")),
        LegendItem(legend_fish(FIRST_SIZE), say("baby.key.equal")),
        LegendItem(legend_fish(FIRST_SIZE + 1), say("baby.key.gate")),
        LegendItem(legend_fish(FIRST_SIZE + 2), say("baby.key.later_gate")),
        LegendItem(legend_fish(6), say("baby.key.rock")),
    )
    rules = tuple(say(f"baby.rule.{number}") for number in (1, 2, 3, 4))
    keys = (
        say("baby.keys.steer"),
        say("baby.keys.food"),
        say("baby.keys.race"),
        say("baby.keys.tools"),
    )

    def steering(self, board: Aquarium) -> AquariumSteering:
        return AquariumSteering(board)

    def draw_still(self, ui: Surface, grid: Grid, state: Aquarium) -> None:
        cells.draw_maze(ui, grid, state, numbered=True)
        if state.shark != NOWHERE:
            draw_hunter(ui, grid, grid.centre(state.shark), 270, state.size)

    def draw_moment(
        self, ui: Surface, grid: Grid, moment: Moment[Aquarium], numbered: bool
    ) -> None:
        act, tank, progress = moment.beat.act, moment.beat.state, moment.progress
        at, angle = swimmer(grid, moment)
        if isinstance(act, Ring):
            draw_wave(ui, grid, tank, act, ease_out(progress))
        elif isinstance(act, Choice):
            draw_wave(ui, grid, tank, act.ring, 1)
            draw_way(ui, grid, [at, *map(grid.centre, act.way)], theme.GOLD)
        elif isinstance(act, SwimStep):
            # Drawn from the goal back, so that the dots stay put as the shark comes on.
            draw_way(ui, grid, [*map(grid.centre, act.way[act.taken :][::-1]), at], theme.GOLD)

        cells.draw_maze(ui, grid, tank, numbered)
        zoom = 1.0
        if isinstance(act, Choice):
            draw_tied(ui, grid, act)
        elif isinstance(act, Trail):
            draw_trail(ui, grid, act, moment)
        elif isinstance(act, Meal):
            zoom, left = 1 + 0.2 * swell(progress), 1 - between(progress, 0, 0.5)
            if size := fish_size(act.before, act.cell):  # a wrong program may eat what is no fish
                cells.draw_one_fish(ui, grid, act.cell, size, max(size + 1, tank.size), zoom=left)
            draw_splash(ui, at, max(grid.cell, 30), between(progress, 0.3, 1))
        elif isinstance(act, Growth):
            cells.draw_opening(ui, grid, tank, progress)
            zoom = 1 + 0.5 * swell(progress)
            reach = min(110, max(40, grid.cell * 1.3)) * round(ease_out(progress) * 8) / 8
            ui.circle(at, round(reach), theme.fade(theme.MINT, 1 - progress), 3)

        biting = isinstance(act, Meal) and progress < 0.5
        effort = isinstance(act, SwimStep) and progress < 1
        draw_hunter(ui, grid, at, angle, tank.size, effort, zoom, biting)
        if isinstance(act, Trail):
            draw_trail_tag(ui, grid, act, moment)

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: Aquarium) -> None:
        ui.box(grid.whole, 4, cells.DEEP_WATER)  # the usual blue is too like a button's
        for cell, size in cells.fish_sizes(board.schools).items():
            if size > cells.full_size(board):
                ui.box(grid.square(cell), grid.radius, theme.fade(cells.ROCK_INK, 0.5))
            elif size > board.size:
                ui.box(grid.rect(cell), grid.radius, cells.GATE)
                ui.box(grid.rect(cell), grid.radius, cells.GATE_COLOURS[size], 1)
            else:
                colour = theme.GOLD if size < board.size else cells.EQUAL
                ui.circle(grid.centre(cell), grid.cell * 0.3, colour)
        length = max(grid.cell * 1.1, 12)
        ui.sprite("shark-baby", grid.centre(board.shark), length, theme.INK, 270)

    def draw_floor(self, ui: Surface, grid: Grid) -> None:
        cells.draw_water(ui, grid)

    def draw_status(self, ui: Surface, rect: Rect, moment: Moment[Aquarium]) -> None:
        draw_growth(ui, rect, moment)

    def status(self, state: Aquarium) -> Words:
        return outlook(state)

    def jolt(self, moment: Moment[Aquarium]) -> float:
        strength = {"meal": 0.4, "grow": 1}.get(moment.beat.name, 0)
        return strength * (1 - between(moment.progress, 0, 0.4))

    def shark_at(self, grid: Grid, moment: Moment[Aquarium]) -> Point:
        return swimmer(grid, moment)[0]

    def figures(self, moment: Moment[Aquarium]) -> list[Figure]:
        tank = moment.beat.state
        time = Figure(say("baby.time"), tank.seconds, theme.INK)
        return [time, Figure(say("baby.size"), tank.size, theme.MINT)]

    def describe(self, state: Aquarium) -> list[Message]:
        return read_rows(state._replace(seconds=0))


VIEW = AquariumView()
