"""Steering the baby shark: by keys, swipes, or a click on where to go. And its ghostly rival."""

from functools import lru_cache, partial

from game.boards.format import place
from game.core.message import Message, Words, say
from game.core.work import Work
from game.play.game import Game
from game.play.timeline import Moment
from game.play.worker import Job, Worker
from game.puzzles.baby_story import Step, fish_left, fish_size
from game.rules.baby import Aquarium, holds
from game.rules.board import NOWHERE, Cell
from game.screens.baby.view import along, draw_way, shark_length
from game.screens.board.creatures import draw_shark
from game.screens.board.grid import Grid
from game.screens.board.view import Offer, Steering
from game.solvers.baby import hunt, neighbours, path, voyage
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import around
from game.ui.motion import clamp
from game.ui.surface import Surface
from game.ui.widgets import Button

WAYS = {"up": ("w", -1, 0), "left": ("a", 0, -1), "right": ("d", 0, 1), "down": ("s", 1, 0)}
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


def rule_trail(tank: Aquarium) -> Work[list[Cell]]:
    """Where the rule's shark is at each second."""
    trail = [tank.shark]
    for fed in hunt(tank):
        trail += path(tank, fed.shark)
        tank = fed
        yield
    return trail


class Swimming(Steering[Aquarium]):
    def __init__(self, game: Game, worker: Worker) -> None:
        super().__init__(game, worker)
        self._choices = lru_cache(maxsize=1)(game.puzzle.choices)
        self._eyed: Cell | None = None
        self._touched: tuple[Aquarium, Cell] | None = None  # a first tap, which only shows the way
        self._swipe, self._swipe_length = (0.0, 0.0), FIRST_SWIPE
        self._racing = False
        self._trail = Job(rule_trail(game.attempt.root.state))

    def tools(self) -> list[Button]:
        return [Button(say("baby.race"), self._toggle_race, "ghost", ("g",), on=self._racing)]

    def draw_under(self, ui: Surface, grid: Grid, offer: Offer[Aquarium]) -> None:
        tank = offer.state
        self._eyed = grid.cell_at(ui.controls.mouse)
        if self._touched and self._touched[0] == tank:
            self._eyed = self._touched[1]
        self._declare_moves(ui, grid, offer)
        if not offer.shown or self._eyed == tank.shark or not self._choices(tank):
            self._eyed = None
        ways = [(goal, theme.MINT) for goal in offer.best[:1]]
        for goal, colour in ways + ([] if self._eyed is None else [(self._eyed, offer.colour)]):
            draw_way(ui, grid, list(map(grid.centre, [tank.shark, *trip(tank, goal)[0]])), colour)

    def _declare_moves(self, ui: Surface, grid: Grid, offer: Offer[Aquarium]) -> None:
        """Keyboards and screen readers get a control for each step, and for each fish in reach."""
        tank = offer.state
        if not self._choices(tank):
            return
        for name, (letter, down, right) in WAYS.items():
            cell = beside(tank, down, right)
            rect = grid.square(tank.shark if cell == NOWHERE else cell).within(grid.window)
            words, action = say(f"baby.swim_{name}"), partial(offer.move, cell)
            ui.controls.add(Control(name, words, rect, action, (name, letter), pointable=False))
        for number, cell in enumerate(self._choices(tank), start=1):
            id, rect = f"food-{number}", grid.square(cell).within(grid.window)
            where, steps = place(cell, tank.side), say("baby.steps", count=len(trip(tank, cell)[0]))
            about = say("baby.food_at", size=fish_size(tank, cell), place=where, steps=steps)
            words, action = say("baby.eat", number=number), partial(offer.move, cell)
            keys = (str(number),)
            ui.controls.add(
                Control(id, words, rect, action, keys, description=about, pointable=False)
            )
            if ui.controls.focus == id:
                self._eyed = cell

    def draw_over(
        self, ui: Surface, grid: Grid, offer: Offer[Aquarium], moment: Moment[Aquarium]
    ) -> None:
        if self._racing and (trail := self.worker.wait_for(self._trail)):
            seconds: float = moment.beat.state.seconds
            if isinstance(moment.beat.event, Step):
                seconds -= 1 - moment.progress
            at, angle = along(grid, trail, seconds)
            draw_shark(ui, "baby", at, shark_length(grid, 2), angle, colour=theme.CORAL, alpha=0.6)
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
        headline = say("baby.your_move", count=tank.size - tank.meals)
        if self._eyed is None:
            return headline, ""
        way, meals = trip(tank, self._eyed)
        if not way:
            return headline, say(
                "baby.too_big_here" if not holds(tank.passable, self._eyed) else "baby.no_way"
            )
        seconds = say("baby.amount", count=len(way))
        trip_words = say("baby.trip_eats" if meals else "baby.trip", seconds=seconds, count=meals)
        if self._touched == (tank, self._eyed):
            return headline, say("baby.tap_again", trip=trip_words)
        return headline, trip_words

    def tap(self, offer: Offer[Aquarium], cell: Cell, touch: bool) -> None:
        """A finger cannot hover, so its first tap on a distant cell only shows the way."""
        tank = offer.state
        if cell == tank.shark:
            self._touched = None
        elif (
            touch
            and self._touched != (tank, cell)
            and cell not in neighbours(tank.side, tank.shark)
        ):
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

    def _toggle_race(self) -> None:
        self._racing = not self._racing
