"""Steering the baby shark: by keys, swipes, or a click on where to go."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from game.core.message import Message, Words, say
from game.engine.jobs import Worker
from game.engine.saves.progress import Settings
from game.engine.timeline import Moment
from game.problems.baby.story import fish_left, fish_size
from game.problems.problem import place
from game.puzzles.baby.cells import gates, meals_until, rocks
from game.puzzles.baby.shark import draw_ghost, draw_way, rule_trail
from game.rules.baby import Aquarium, everywhere, first, holds
from game.rules.board import NOWHERE, Cell, beside
from game.solvers.baby import food_in_reach, rings, voyage
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_key, draw_tag
from game.ui.board.steering import Race, Steering, Tip, Turn
from game.ui.controls import Control
from game.ui.surface import Surface

WAYS = {"up": ("w", -1, 0), "left": ("a", 0, -1), "right": ("d", 0, 1), "down": ("s", 1, 0)}
NUMBER_KEYS = 9
FIRST_SWIPE = 18
NEXT_SWIPE = 56  # further on, a finger must travel this far for each step


def step_from(tank: Aquarium, down: int, right: int) -> Cell:
    """The neighbouring cell, or NOWHERE past the edge, which is a move that gets refused."""
    cell = tank.shark + down * tank.side + right
    same_row = cell // tank.side == tank.shark // tank.side
    return cell if cell in beside(tank.side, tank.shark) and same_row != bool(down) else NOWHERE


@lru_cache(maxsize=32)
def trip(tank: Aquarium, goal: Cell) -> tuple[list[Cell], int]:
    """The steps of a move, and how many fish it eats."""
    tanks = [tank, *voyage(tank, goal)]
    return [moved.shark for moved in tanks[1:]], fish_left(tank) - fish_left(tanks[-1])


@lru_cache(maxsize=2)
def numbered_food(tank: Aquarium) -> list[tuple[Cell, int]]:
    return list(islice(food_in_reach(tank), NUMBER_KEYS))


def refusal(tank: Aquarium, cell: Cell) -> Message:
    if cell == NOWHERE:
        return say("baby.edge")
    if holds(tank.passable, cell):
        return say("baby.no_way")
    size = fish_size(tank, cell)
    if holds(rocks(tank), cell):
        return say("baby.rock_here", size=size)
    return say("baby.gate_here", size=size, count=meals_until(tank, size))


class AquariumSteering(Steering[Aquarium]):
    def __init__(self, board: Aquarium) -> None:
        self._race = Race(rule_trail(board))

        self._swipe, self._swipe_length = (0.0, 0.0), FIRST_SWIPE

    def update(self, worker: Worker, settings: Settings) -> None:
        self._race.update(worker, settings.race)

    def pointed(self, turn: Turn[Aquarium]) -> Cell | None:
        food = numbered_food(turn.state)
        cell = turn.hovered if self.tapped is None else self.tapped
        for number, (fish, _) in enumerate(food, start=1):
            if turn.controls.focus == f"food-{number}":
                cell = fish
        return cell if turn.lit and food and cell != turn.state.shark else None

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Aquarium]) -> None:
        tank = turn.state
        self._declare_moves(ui, grid, turn)
        for goal, colour in (turn.hinted, theme.INK), (self.pointed(turn), theme.GOLD):
            if goal is not None:
                way = [tank.shark, *trip(tank, goal)[0]]
                draw_way(ui, grid, list(map(grid.centre, way)), colour)

    def _go(self, turn: Turn[Aquarium], cell: Cell) -> None:
        allowed = cell != NOWHERE and trip(turn.state, cell)[0]
        self.tapped, self.refused = None, None if allowed else cell
        turn.move(cell)

    def _declare_moves(self, ui: Surface, grid: Grid, turn: Turn[Aquarium]) -> None:
        """Keyboards and screen readers get a control for each step, and for each fish in reach."""
        tank = turn.state
        if not numbered_food(tank):
            return
        for name, (letter, down, right) in WAYS.items():
            cell = step_from(tank, down, right)
            rect = grid.square(tank.shark if cell == NOWHERE else cell).within(grid.window)
            words, action = say(f"baby.swim_{name}"), partial(self._go, turn, cell)
            ui.controls.add(Control(name, words, rect, action, (name, letter), pointable=False))
        for number, (cell, distance) in enumerate(numbered_food(tank), start=1):
            id, rect = f"food-{number}", grid.square(cell).within(grid.window)
            where, steps = place(cell, tank.side), say("baby.steps", count=distance)
            about = say("baby.food_at", size=fish_size(tank, cell), place=where, steps=steps)
            words, action = say("baby.eat", number=number), partial(self._go, turn, cell)
            control = Control(id, words, rect, action, (str(number),), description=about)
            ui.controls.add(control._replace(pointable=False))

    def draw_over(
        self, ui: Surface, grid: Grid, turn: Turn[Aquarium], moment: Moment[Aquarium]
    ) -> None:
        if trail := self._race.trail:
            draw_ghost(ui, grid, trail, moment)
        for number, (cell, _) in enumerate(numbered_food(turn.state) if turn.lit else (), start=1):
            draw_key(ui, grid, cell, number)
        if (refused := self.refused) is not None:
            grid.outline(ui, turn.state.shark if refused == NOWHERE else refused, theme.CORAL, 1.5)
        elif (pointed := self.pointed(turn)) is not None:
            way = trip(turn.state, pointed)[0]
            goal = way[-1] if way else pointed  # a last meal on the way ends the trip
            grid.outline(ui, goal, theme.GOLD if way else theme.CORAL, 1.5)
            if way:
                draw_tag(ui, grid, goal, say("baby.cost", count=len(way)), theme.GOLD)

    def prompt(self, ui: Surface, turn: Turn[Aquarium]) -> Message:
        if ui.controls.device != "touch":
            return say("baby.your_move")
        return say("baby.your_move_zoomed" if turn.zoomed else "baby.your_move_touch")

    def preview(self, turn: Turn[Aquarium]) -> Words:
        tank, cell = turn.state, self.pointed(turn)
        if self.refused is not None:
            return refusal(tank, self.refused)
        if cell is None:
            return ""
        way, meals = trip(tank, cell)
        if not way:
            return refusal(tank, cell)
        seconds = say("baby.amount", count=len(way))
        words = say("baby.trip_eats" if meals else "baby.trip", seconds=seconds, count=meals)
        return say("baby.tap_again", trip=words) if self.tapped == cell else words

    def tips(self, state: Aquarium) -> Iterator[Tip]:
        """Each points at the nearest fish of its kind."""
        for rule, fish in (
            ("baby.tip.gate", gates(state)),
            ("baby.tip.wall", rocks(state)),
            ("baby.tip.equal", state.school(state.size) & ~(1 << state.shark)),
        ):
            anywhere = rings(state.side, everywhere(state.side), state.shark) if fish else ()
            if nearest := next((ring & fish for ring in anywhere if ring & fish), 0):
                yield Tip(first(nearest), say(rule))

    def tap(self, turn: Turn[Aquarium], cell: Cell, touch: bool) -> None:
        """A finger cannot hover, so its first tap only shows the way."""
        if cell == turn.state.shark:
            self.look_away()
        elif touch and self.tapped != cell:
            self.tapped, self.refused = cell, None
        else:
            self._go(turn, cell)

    def drag(self, turn: Turn[Aquarium], dx: float, dy: float) -> None:
        x, y = self._swipe = self._swipe[0] + dx, self._swipe[1] + dy
        if max(abs(x), abs(y)) >= self._swipe_length:
            self._swipe, self._swipe_length = (0, 0), NEXT_SWIPE
            down, right = (0, 1 if x > 0 else -1) if abs(x) > abs(y) else (1 if y > 0 else -1, 0)
            self._go(turn, step_from(turn.state, down, right))

    def release(self) -> None:
        self._swipe, self._swipe_length = (0, 0), FIRST_SWIPE
