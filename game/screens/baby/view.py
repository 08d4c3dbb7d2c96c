"""The picture of an aquarium."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.core.message import Argument, Message, say
from game.play.timeline import Moment
from game.puzzles.baby_story import Choice, Growth, Meal, Rest, Ring, Step
from game.rules.baby import FIRST_SIZE, Aquarium, members, stock
from game.rules.board import NOWHERE, Cell
from game.screens.baby import cells
from game.screens.board.creatures import colour_of, draw_badge, draw_shark, draw_splash
from game.screens.board.grid import Grid
from game.screens.board.view import Figure, Sign, View
from game.ui import theme
from game.ui.motion import between, ease, ease_out, slide, swell, swing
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
    """It grows with the shark, and is more than a cell where cells are small."""
    return max(grid.cell, min(26, grid.cell * 1.6)) * (0.8 + 0.04 * min(size, 8))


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
    length = shark_length(grid, size)
    ui.sprite("glow", at, length * 1.6, theme.INK, alpha=0.7)
    if grid.cell < cells.SPACIOUS:  # among hundreds of fish, it must be found at a glance
        ui.circle(at, round(length * 0.56), theme.DARK)
        ui.circle(at, round(length * 0.56), theme.MINT, 2)
    draw_shark(ui, "baby", at, length, angle, effort, zoom, biting)
    if grid.cell >= cells.SPACIOUS:
        badge = at[0] + grid.cell * 0.3, at[1] - grid.cell * 0.3
        draw_badge(ui, badge, max(8, grid.cell * 0.15), str(size), theme.MINT, theme.DARK)


def swimmer(grid: Grid, moment: Moment[Aquarium]) -> tuple[Point, float]:
    """Where the shark is, and its angle."""
    event, tank = moment.beat.event, moment.beat.state
    match event:
        case Step(before, way, taken, came_from):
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
        case Ring() | Growth() | Rest():
            came_from = event.came_from
    return grid.centre(tank.shark), bearing(grid.side, came_from, tank.shark)


def sign_fish(size: int) -> Callable[[Surface, Grid], None]:
    return lambda ui, grid: cells.draw_dweller(ui, grid, 0, size, FIRST_SIZE)


def sign_searched(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.fade(theme.MINT, 0.3))
    ui.text("4", grid.centre(0), 14)


def sign_rule(ui: Surface, grid: Grid) -> None:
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
    telling = "choose", 1
    example = stock(3, [1, 6, 1, 0, 4, 0, 9, 2, 0])
    listing = (), ("look",), ("ring",), ("end",), ("choose",), ("step",), ("meal",), ("grow",)
    legend = (
        Sign(sign_fish(FIRST_SIZE - 1), say("baby.key.food")),
        Sign(sign_fish(FIRST_SIZE), say("baby.key.equal")),
        Sign(sign_fish(6), say("baby.key.wall")),
    )
    search_legend = (Sign(sign_searched, say("baby.key.searched")),)
    play_legend = (Sign(sign_rule, say("baby.key.rule")),)

    def draw_still(self, ui: Surface, grid: Grid, state: Aquarium) -> None:
        cells.draw_dwellers(ui, grid, state)
        if state.shark != NOWHERE:
            draw_hunter(ui, grid, grid.centre(state.shark), 270, state.size)

    def draw_moment(
        self, ui: Surface, grid: Grid, moment: Moment[Aquarium], numbered: bool
    ) -> None:
        event, tank, progress = moment.beat.event, moment.beat.state, moment.progress
        at, angle = swimmer(grid, moment)
        if isinstance(event, Ring):
            cells.draw_wave(ui, grid, tank, event, ease_out(progress))
        elif isinstance(event, Choice):
            cells.draw_wave(ui, grid, tank, event.ring, 1)
            draw_way(ui, grid, [at, *map(grid.centre, event.way)], theme.GOLD)
        elif isinstance(event, Step):
            # Drawn from the goal back, so that the dots stay put as the shark comes on.
            draw_way(ui, grid, [*map(grid.centre, event.way[event.taken :][::-1]), at], theme.GOLD)

        cells.draw_dwellers(ui, grid, tank)
        zoom = 1.0
        if isinstance(event, Choice):
            for cell in event.tied:
                grid.outline(
                    ui,
                    cell,
                    theme.GOLD if cell == event.tied[0] else theme.INK,
                    2 if cell == event.tied[0] else 0.8,
                )
        elif isinstance(event, Meal):
            size, zoom = cells.stocked(tank.schools)[event.cell], 1 + 0.2 * swell(progress)
            cells.draw_dweller(
                ui, grid, event.cell, size, tank.size, zoom=1 - between(progress, 0, 0.5)
            )
            draw_splash(ui, at, max(grid.cell, 30), between(progress, 0.3, 1))
        elif isinstance(event, Growth):
            zoom = 1 + 0.5 * swell(progress)
            reach = min(110, max(40, grid.cell * 1.3)) * ease_out(progress)
            ui.circle(at, round(reach), theme.fade(theme.MINT, 1 - progress), 3)

        biting = isinstance(event, Meal) and progress < 0.5
        effort = isinstance(event, Step) and progress < 1
        draw_hunter(ui, grid, at, angle, tank.size, effort, zoom, biting)

    def draw_change(
        self,
        ui: Surface,
        grid: Grid,
        old: Aquarium,
        new: Aquarium,
        way: Sequence[Cell],
        progress: float,
    ) -> None:
        trail, tank = [old.shark, *way], old if progress < 1 else new
        draw_way(ui, grid, list(map(grid.centre, trail)), theme.GOLD)
        cells.draw_dwellers(ui, grid, tank)
        at, angle = along(grid, trail if way else [new.shark], ease(progress) * len(way))
        draw_hunter(ui, grid, at, angle, tank.size, swell(progress))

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
