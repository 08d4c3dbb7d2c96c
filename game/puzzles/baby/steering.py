"""Steering the baby shark: by keys, swipes, or a click on where to go."""

from functools import lru_cache, partial
from itertools import islice

from game.boards.format import place
from game.core.message import Message, Words, say
from game.engine.jobs import Worker
from game.engine.timeline import Moment
from game.puzzles.baby.race import Race
from game.puzzles.baby.shark import draw_way
from game.puzzles.baby.story import fish_left, fish_size
from game.rules.baby import Aquarium, holds
from game.rules.board import NOWHERE, Cell
from game.solvers.baby import food_in_reach, neighbours, voyage
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.steering import Steering, Turn
from game.ui.controls import Control
from game.ui.geometry import around
from game.ui.motion import clamp
from game.ui.surface import Surface
from game.ui.widgets import Button

WAYS = {"up": ("w", -1, 0), "left": ("a", 0, -1), "right": ("d", 0, 1), "down": ("s", 1, 0)}
NUMBER_KEYS = 9
FIRST_SWIPE = 18
NEXT_SWIPE = 56  # further on, a finger must travel this far for each step


def beside(tank: Aquarium, down: int, right: int) -> Cell:
    """The neighbouring cell, or NOWHERE past the edge, which is a move that gets refused."""
    cell = tank.shark + down * tank.side + right
    same_row = cell // tank.side == tank.shark // tank.side
    return cell if cell in neighbours(tank.side, tank.shark) and same_row != bool(down) else NOWHERE


@lru_cache(maxsize=32)
def trip(tank: Aquarium, goal: Cell) -> tuple[list[Cell], int]:
    """The steps of a move, and how many fish it eats."""
    tanks = [tank, *voyage(tank, goal)]
    return [moved.shark for moved in tanks[1:]], fish_left(tank) - fish_left(tanks[-1])


@lru_cache(maxsize=2)
def numbered_food(tank: Aquarium) -> list[tuple[Cell, int]]:
    return list(islice(food_in_reach(tank), NUMBER_KEYS))


class Swimming(Steering[Aquarium]):
    def __init__(self, board: Aquarium) -> None:
        self._race = Race(board)
        self._previewed: Cell | None = None
        self._touched: tuple[Aquarium, Cell] | None = None  # a first tap, which only shows the way
        self._swipe, self._swipe_length = (0.0, 0.0), FIRST_SWIPE

    def update(self, worker: Worker) -> None:
        self._race.update(worker)

    def tools(self) -> list[Button]:
        return [self._race.switch()]

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Aquarium]) -> None:
        tank = turn.state
        self._previewed = grid.cell_at(ui.controls.mouse)
        if self._touched and self._touched[0] == tank:
            self._previewed = self._touched[1]
        self._declare_moves(ui, grid, turn)
        if not turn.shown or self._previewed == tank.shark or not numbered_food(tank):
            self._previewed = None
        ways = [(goal, theme.MINT) for goal in turn.best[:1]]
        for goal, colour in ways + (
            [] if self._previewed is None else [(self._previewed, turn.colour)]
        ):
            draw_way(ui, grid, list(map(grid.centre, [tank.shark, *trip(tank, goal)[0]])), colour)

    def _declare_moves(self, ui: Surface, grid: Grid, turn: Turn[Aquarium]) -> None:
        """Keyboards and screen readers get a control for each step, and for each fish in reach."""
        tank = turn.state
        if not numbered_food(tank):
            return
        for name, (letter, down, right) in WAYS.items():
            cell = beside(tank, down, right)
            rect = grid.square(tank.shark if cell == NOWHERE else cell).within(grid.window)
            words, action = say(f"baby.swim_{name}"), partial(turn.move, cell)
            ui.controls.add(Control(name, words, rect, action, (name, letter), pointable=False))
        for number, (cell, distance) in enumerate(numbered_food(tank), start=1):
            id, rect = f"food-{number}", grid.square(cell).within(grid.window)
            where, steps = place(cell, tank.side), say("baby.steps", count=distance)
            about = say("baby.food_at", size=fish_size(tank, cell), place=where, steps=steps)
            words, action = say("baby.eat", number=number), partial(turn.move, cell)
            control = Control(id, words, rect, action, (str(number),), description=about)
            ui.controls.add(control._replace(pointable=False))
            if ui.controls.focus == id:
                self._previewed = cell

    def draw_over(
        self, ui: Surface, grid: Grid, turn: Turn[Aquarium], moment: Moment[Aquarium]
    ) -> None:
        self._race.draw(ui, grid, moment)
        for goal in turn.best if turn.shown else ():
            grid.outline(ui, goal, theme.MINT, 2)
        if self._previewed is not None:
            way = trip(turn.state, self._previewed)[0]
            grid.outline(ui, self._previewed, turn.colour if way else theme.CORAL, 1.5)
            if way:
                self._draw_cost(ui, grid, way, turn)

    def _draw_cost(self, ui: Surface, grid: Grid, way: list[Cell], turn: Turn[Aquarium]) -> None:
        (x, y), room = grid.centre(way[-1]), grid.window.inset(28, 14)
        above = y - grid.cell / 2 - 10
        at = clamp(x, room.x, room.right), above if above >= room.y else y + grid.cell / 2 + 10
        ui.box(tag := around(at, 52, 24), 12, turn.colour)
        ui.label(say("baby.cost", count=len(way)), tag.inset(3), 15, theme.DARK, "bold", "center")

    def prompt(self, turn: Turn[Aquarium]) -> tuple[Message, Words]:
        tank = turn.state
        hunger, food = tank.size - tank.meals, tank.food.bit_count()
        headline = say(
            "baby.your_move" if hunger <= food else "baby.last_meals", count=min(hunger, food)
        )
        if self._previewed is None:
            return headline, ""
        way, meals = trip(tank, self._previewed)
        if not way:
            blocked = holds(tank.passable, self._previewed)
            return headline, say("baby.no_way" if blocked else "baby.too_big_here")
        seconds = say("baby.amount", count=len(way))
        trip_words = say("baby.trip_eats" if meals else "baby.trip", seconds=seconds, count=meals)
        if self._touched == (tank, self._previewed):
            return headline, say("baby.tap_again", trip=trip_words)
        return headline, trip_words

    def tip(self, turn: Turn[Aquarium]) -> Message:
        tank = turn.state
        if not tank.seconds:
            return say("baby.how")
        return say("baby.how_equal" if tank.school(tank.size) else "baby.how_rule")

    def tap(self, turn: Turn[Aquarium], cell: Cell, touch: bool) -> None:
        """A finger cannot hover, so its first tap on a distant cell only shows the way."""
        tank = turn.state
        if cell == tank.shark:
            self._touched = None
        elif touch and self._touched != (tank, cell) and len(trip(tank, cell)[0]) != 1:
            self._touched = tank, cell
        else:
            self._touched = None
            turn.move(cell)

    def drag(self, turn: Turn[Aquarium], dx: float, dy: float) -> None:
        x, y = self._swipe = self._swipe[0] + dx, self._swipe[1] + dy
        if max(abs(x), abs(y)) >= self._swipe_length:
            self._swipe, self._swipe_length = (0, 0), NEXT_SWIPE
            down, right = (0, 1 if x > 0 else -1) if abs(x) > abs(y) else (1 if y > 0 else -1, 0)
            turn.move(beside(turn.state, down, right))

    def release(self) -> None:
        self._swipe, self._swipe_length = (0, 0), FIRST_SWIPE
