"""Steering the baby shark: by keys, swipes, or a click on where to go."""

from functools import lru_cache, partial
from itertools import islice

from game.boards.format import place
from game.core.message import Message, Words, say
from game.play.timeline import Moment
from game.play.worker import Worker
from game.puzzles.baby_story import fish_left, fish_size
from game.rules.baby import Aquarium, holds
from game.rules.board import NOWHERE, Cell
from game.screens.baby.race import Race
from game.screens.baby.view import draw_way
from game.screens.board.grid import Grid
from game.screens.board.view import Offer, Steering
from game.solvers.baby import food_in_reach, neighbours, voyage
from game.ui import theme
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
    def __init__(self, board: Aquarium, worker: Worker) -> None:
        self._race = Race(board, worker)
        self._eyed: Cell | None = None
        self._touched: tuple[Aquarium, Cell] | None = None  # a first tap, which only shows the way
        self._swipe, self._swipe_length = (0.0, 0.0), FIRST_SWIPE

    def tools(self) -> list[Button]:
        return [self._race.switch()]

    def draw_under(self, ui: Surface, grid: Grid, offer: Offer[Aquarium]) -> None:
        tank = offer.state
        self._eyed = grid.cell_at(ui.controls.mouse)
        if self._touched and self._touched[0] == tank:
            self._eyed = self._touched[1]
        self._declare_moves(ui, grid, offer)
        if not offer.shown or self._eyed == tank.shark or not numbered_food(tank):
            self._eyed = None
        ways = [(goal, theme.MINT) for goal in offer.best[:1]]
        for goal, colour in ways + ([] if self._eyed is None else [(self._eyed, offer.colour)]):
            draw_way(ui, grid, list(map(grid.centre, [tank.shark, *trip(tank, goal)[0]])), colour)

    def _declare_moves(self, ui: Surface, grid: Grid, offer: Offer[Aquarium]) -> None:
        """Keyboards and screen readers get a control for each step, and for each fish in reach."""
        tank = offer.state
        if not numbered_food(tank):
            return
        for name, (letter, down, right) in WAYS.items():
            cell = beside(tank, down, right)
            rect = grid.square(tank.shark if cell == NOWHERE else cell).within(grid.window)
            words, action = say(f"baby.swim_{name}"), partial(offer.move, cell)
            ui.controls.add(Control(name, words, rect, action, (name, letter), pointable=False))
        for number, (cell, distance) in enumerate(numbered_food(tank), start=1):
            id, rect = f"food-{number}", grid.square(cell).within(grid.window)
            where, steps = place(cell, tank.side), say("baby.steps", count=distance)
            about = say("baby.food_at", size=fish_size(tank, cell), place=where, steps=steps)
            words, action = say("baby.eat", number=number), partial(offer.move, cell)
            control = Control(id, words, rect, action, (str(number),), description=about)
            ui.controls.add(control._replace(pointable=False))
            if ui.controls.focus == id:
                self._eyed = cell

    def draw_over(
        self, ui: Surface, grid: Grid, offer: Offer[Aquarium], moment: Moment[Aquarium]
    ) -> None:
        self._race.draw(ui, grid, moment)
        for goal in offer.best if offer.shown else ():
            grid.outline(ui, goal, theme.MINT, 2)
        if self._eyed is not None:
            way = trip(offer.state, self._eyed)[0]
            grid.outline(ui, self._eyed, offer.colour if way else theme.CORAL, 1.5)
            if way:
                self._draw_cost(ui, grid, way, offer)

    def _draw_cost(self, ui: Surface, grid: Grid, way: list[Cell], offer: Offer[Aquarium]) -> None:
        (x, y), room = grid.centre(way[-1]), grid.window.inset(28, 14)
        above = y - grid.cell / 2 - 10
        at = clamp(x, room.x, room.right), above if above >= room.y else y + grid.cell / 2 + 10
        ui.box(tag := around(at, 52, 24), 12, offer.colour)
        ui.label(say("baby.cost", count=len(way)), tag.inset(3), 15, theme.DARK, "bold", "center")

    def prompt(self, offer: Offer[Aquarium]) -> tuple[Message, Words]:
        tank = offer.state
        hunger, food = tank.size - tank.meals, tank.food.bit_count()
        headline = say(
            "baby.your_move" if hunger <= food else "baby.last_meals", count=min(hunger, food)
        )
        if self._eyed is None:
            return headline, ""
        way, meals = trip(tank, self._eyed)
        if not way:
            blocked = holds(tank.passable, self._eyed)
            return headline, say("baby.no_way" if blocked else "baby.too_big_here")
        seconds = say("baby.amount", count=len(way))
        trip_words = say("baby.trip_eats" if meals else "baby.trip", seconds=seconds, count=meals)
        if self._touched == (tank, self._eyed):
            return headline, say("baby.tap_again", trip=trip_words)
        return headline, trip_words

    def tip(self, offer: Offer[Aquarium]) -> Message:
        tank = offer.state
        if not tank.seconds:
            return say("baby.how")
        return say("baby.how_equal" if tank.school(tank.size) else "baby.how_rule")

    def tap(self, offer: Offer[Aquarium], cell: Cell, touch: bool) -> None:
        """A finger cannot hover, so its first tap on a distant cell only shows the way."""
        tank = offer.state
        if cell == tank.shark:
            self._touched = None
        elif touch and self._touched != (tank, cell) and len(trip(tank, cell)[0]) != 1:
            self._touched = tank, cell
        else:
            self._touched = None
            offer.move(cell)

    def drag(self, offer: Offer[Aquarium], dx: float, dy: float) -> None:
        x, y = self._swipe = self._swipe[0] + dx, self._swipe[1] + dy
        if max(abs(x), abs(y)) >= self._swipe_length:
            self._swipe, self._swipe_length = (0, 0), NEXT_SWIPE
            down, right = (0, 1 if x > 0 else -1) if abs(x) > abs(y) else (1 if y > 0 else -1, 0)
            offer.move(beside(offer.state, down, right))

    def release(self) -> None:
        self._swipe, self._swipe_length = (0, 0), FIRST_SWIPE
