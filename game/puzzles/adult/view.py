"""The picture of a reef."""

from game.core.message import Argument, Message, Words, say
from game.engine.timeline import Moment
from game.problems.adult.story import Choice, Second, way
from game.puzzles.adult import intentions, scents, sharks
from game.puzzles.adult.cache import ReefCache
from game.puzzles.adult.intentions import upcoming
from game.puzzles.adult.looks import ANGLES, CROWD, look_of
from game.puzzles.adult.preferences import PreferencesPanel
from game.puzzles.adult.steering import ReefSteering
from game.rules.adult import (
    DIRECTIONS,
    DOWN,
    LEFT,
    PLAYER,
    RIGHT,
    UP,
    Reef,
    is_over,
    new_board,
    next_moves,
    settle,
)
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import draw_badge
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, GameView, LegendItem
from game.ui.geometry import Rect
from game.ui.motion import between
from game.ui.ops import Align, Point
from game.ui.scenery import Scenery
from game.ui.surface import Surface


@ReefCache
def read_rows(reef: Reef) -> list[Message]:
    """For a screen reader."""
    side, words = reef.side, dict[Cell, Message]()
    for cell, owner in enumerate(reef.owners):
        if count := reef.time_left(cell):
            words[cell] = say("adult.read.scent", number=owner, count=count, column=cell % side + 1)
    for (number, cell, facing), to in zip(reef.sharks, upcoming(reef), strict=True):
        key = "adult.read.going" if to.cell != cell else "adult.read.stuck"
        if number == PLAYER or is_over(reef):
            key = "adult.read.shark"
        column = cell % side + 1
        words[cell] = say(key, number=number, facing=way(facing), way=way(to.facing), column=column)
    rows: list[list[Argument]] = [[] for _ in range(side)]
    for cell in sorted(words):
        rows[cell // side].append(words[cell])
    return [
        say("stage.row", row=number, cells=row or say("adult.read.water"))
        for number, row in enumerate(rows, start=1)
    ]


def example() -> Reef:
    """Two seconds in, with a meeting to be had."""
    ways = (RIGHT, UP, DOWN, LEFT), (DOWN, LEFT, UP, RIGHT), (UP, RIGHT, DOWN, LEFT)
    grid = [0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 0, 0]
    reef = new_board(4, 3, grid, [RIGHT, DOWN, UP], [(it,) * len(DIRECTIONS) for it in ways])
    for _ in range(2):
        reef = settle(reef, next_moves(reef))
    return reef


def legend_arrow(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.CELL)
    ui.sprite("arrow-next", grid.centre(0), grid.cell * 0.55, look_of(2).colour, ANGLES[DOWN])


def legend_scent(ui: Surface, grid: Grid) -> None:
    scents.draw_tint(ui, grid, 0, 2, 0.7)
    scents.draw_pips(ui, grid, 0, 2, 2)


def legend_choice(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.CELL)
    grid.outline(ui, 0, theme.GOLD, 1.4)


def legend_meeting(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.CELL)
    intentions.draw_burst(ui, grid, 0, theme.GOLD)


def legend_course(ui: Surface, grid: Grid) -> None:
    grid.fill(ui, 0, theme.CELL)
    colour, (x, y) = look_of(2).colour, grid.centre(0)
    ui.line([(grid.x + 3, y), (x, y), (x, grid.y + 3)], 2.5, colour)
    draw_badge(ui, (x, y), grid.cell * 0.25, "2", colour, theme.DARK)


class ReefView(GameView[Reef]):
    scenery = (
        Scenery("#0b5c5a", "#a0f0d8", ("coral", "kelp", "shell", "kelp")),
        Scenery("#54283a", "#ffb08f", ("spires", "coral", "wreck"), "fish-shadow"),
        Scenery("#12386e", "#bfe4ff", ("kelp",), "whale"),
    )
    has_tree, has_status = False, True
    has_walkthrough = True
    key_moment = "choose", 1
    example = example()
    legend = (
        LegendItem(legend_arrow, say("adult.key.arrow")),
        LegendItem(legend_scent, say("adult.key.scent")),
        LegendItem(legend_choice, say("adult.key.choice")),
        LegendItem(legend_meeting, say("adult.key.meeting")),
        LegendItem(legend_course, say("adult.key.course")),
    )
    rules = tuple(say(f"adult.rule.{number}") for number in (1, 2, 3, 4, 5))
    keys = (
        say("adult.keys.steer"),
        say("adult.keys.choices"),
        say("adult.keys.wait"),
        say("adult.keys.courses"),
        say("adult.keys.race"),
    )

    def steering(self, board: Reef) -> ReefSteering:
        return ReefSteering(board)

    def panel(self) -> PreferencesPanel:
        return PreferencesPanel()

    def draw_still(self, ui: Surface, grid: Grid, state: Reef) -> None:
        """With the next moves. A draft may lack shark 1, or any shark."""
        scents.draw_scents(ui, grid, state, state)
        sharks.draw_sharks(ui, grid, state.sharks, state.sharks)
        if not is_over(state) and state.sharks[0].number == PLAYER:
            intentions.draw_turn(ui, grid, state)

    def draw_moment(self, ui: Surface, grid: Grid, moment: Moment[Reef], numbered: bool) -> None:
        act, reef = moment.beat.act, moment.beat.state
        if isinstance(act, Second):
            share = sharks.swum(moment)
            scents.draw_scents(ui, grid, act.before, reef, share, numbered, moment.hurried)
            sharks.draw_second(ui, grid, act, moment)
            return
        scents.draw_scents(ui, grid, reef, reef, 1, numbered, moment.hurried)
        sharks.draw_sharks(ui, grid, reef.sharks, reef.sharks)
        if isinstance(act, Choice) and not (moment.hurried and len(reef.sharks) > CROWD):
            intentions.draw_intentions(ui, grid, reef, act.moved)
            intentions.draw_losers(ui, grid, reef, act.moved)

    def draw_choices(self, ui: Surface, grid: Grid, moment: Moment[Reef]) -> None:
        if moment.beat.name == "look":
            intentions.draw_intentions(ui, grid, moment.beat.state, upcoming(moment.beat.state)[1:])

    def draw_thumbnail(self, ui: Surface, grid: Grid, board: Reef) -> None:
        for cell, owner in enumerate(board.owners):
            grid.fill(ui, cell, theme.CELL)
            if left := board.time_left(cell):
                scents.draw_tint(
                    ui, grid, cell, owner, scents.strength_of(left, board.scent_seconds)
                )
        for number, cell, facing in reversed(board.sharks):
            look, at = look_of(number), grid.centre(cell)
            if number == PLAYER:
                ui.sprite(look.build, at, max(grid.cell * 1.2, 12), theme.INK, ANGLES[facing])
            elif grid.cell >= 16:
                ui.sprite(look.build, at, grid.cell * 1.1, look.colour, ANGLES[facing])
            else:
                ui.sprite(look.shape, at, grid.cell * 0.8, look.colour)

    def draw_status(self, ui: Surface, rect: Rect, moment: Moment[Reef]) -> None:
        reef, tall = moment.beat.state, rect.height >= 44
        count = len(reef.rivals)
        rivals = say("adult.rivals_left", count=count) if count else say("adult.no_rivals")
        top, under = rect.rows(2) if tall else rect.columns([2, 3])
        ui.label(rivals, top, theme.BODY, theme.MINT, "display", "center" if tall else "left")
        align: Align = "center" if tall else "right"
        ui.label(self.status(reef), under, theme.SMALL, theme.MUTED, align=align)

    def status(self, state: Reef) -> Words:
        return say("adult.lasts", count=state.scent_seconds)

    def jolt(self, moment: Moment[Reef]) -> float:
        if moment.beat.sound != "chase" or moment.progress < sharks.ARRIVAL:
            return 0
        return 0.7 * (1 - between(moment.progress, sharks.ARRIVAL, 0.7))

    def shark_at(self, grid: Grid, moment: Moment[Reef]) -> Point:
        return sharks.shark_at(grid, moment)

    def figures(self, moment: Moment[Reef]) -> list[Figure]:
        reef = moment.beat.state
        time = Figure(say("adult.time"), reef.seconds, theme.INK)
        return [time, Figure(say("adult.rivals"), len(reef.rivals), theme.MINT)]

    def describe(self, state: Reef) -> list[Message]:
        return read_rows(state)


VIEW = ReefView()
