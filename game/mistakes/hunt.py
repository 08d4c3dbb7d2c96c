"""A right program for baby shark, cut into the parts that people get wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.message import say
from game.mistakes.program import Event, Program, Scene
from game.rules.baby import Aquarium, Cells, everywhere, first, members
from game.rules.board import Cell
from game.solvers.baby import nearest_food, path


class Trip(NamedTuple):
    seconds: int
    goal: Cell


def smaller_than(size: int, tank: Aquarium) -> Cells:
    return sum(tank.schools[:size])


def bigger_than(size: int, tank: Aquarium) -> Cells:
    return sum(tank.schools[size + 1 :])


def without_walls(tank: Aquarium) -> Aquarium:
    """With nothing in the way, a BFS measures straight-line (Manhattan) distance."""
    return tank._replace(passable=everywhere(tank.side))


class Hunt(Program[Aquarium]):
    """Unlike the true rules it takes eaten fish out of `schools`, since it may eat any of them."""

    def food(self, tank: Aquarium) -> Cells:
        return smaller_than(tank.size, tank)

    def walls(self, tank: Aquarium) -> Cells:
        return bigger_than(tank.size, tank)

    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return first(tied)

    def choose(self, tank: Aquarium) -> Trip | None:
        if found := nearest_food(tank):
            distance, tied = found
            return Trip(distance, self.break_tie(tank, tied))
        return None

    def grow(self, tank: Aquarium) -> Aquarium:
        return tank._replace(size=tank.size + 1, meals=0)

    def stop(self, tank: Aquarium) -> Event[Aquarium]:
        return Event("stop", tank, tank.seconds)

    def believed(self, tank: Aquarium) -> Aquarium:
        """The aquarium with the food and the walls that this program sees in it."""
        passable = everywhere(tank.side) & ~self.walls(tank) | 1 << tank.shark
        return tank._replace(food=self.food(tank), passable=passable)

    def eat(self, tank: Aquarium, trip: Trip) -> Aquarium:
        tank = tank._replace(
            schools=tuple(school & ~(1 << trip.goal) for school in tank.schools),
            shark=trip.goal,
            meals=tank.meals + 1,
            seconds=tank.seconds + trip.seconds,
        )
        return self.grow(tank) if tank.meals == tank.size else tank

    def run(self) -> Iterator[Event[Aquarium]]:
        tank = self.believed(self.board)
        yield Event("start", tank, 0)
        while trip := self.choose(tank):
            tank = self.believed(self.eat(tank, trip))
            yield Event("eat", tank, tank.seconds)
        yield self.stop(tank)

    def look(self, state: Aquarium) -> object:
        return state.schools, state.shark, state.size, state.meals, state.seconds

    def route(self, tank: Aquarium, goal: Cell) -> list[Cell]:
        return path(tank, goal) or path(without_walls(tank), goal)

    def marks(self, before: Aquarium, event: Event[Aquarium]) -> Cells:
        """The fish that tied for a meal, or at the end the smaller ones that are left."""
        if event.act == "start":
            return 0
        if event.act != "eat":
            return smaller_than(event.state.size, event.state)
        _, tied = nearest_food(self.believed(before)) or (0, 0)
        return tied if tied.bit_count() > 1 else 0

    def scene(self, before: Aquarium, event: Event[Aquarium]) -> Scene:
        tank = event.state
        act, marks = event.act, self.marks(before, event)
        if act == "eat" and tank.size > before.size:
            act = "grow"
        elif act == "eat" and marks.bit_count() > 1:
            act = "tie"
        row, column = divmod(tank.shark, tank.side)
        says = say(
            f"mistakes.baby.{act}",
            count=tank.seconds - before.seconds,
            seconds=tank.seconds,
            size=tank.size,
            meals=tank.meals,
            row=row,
            column=column,
        )
        route = self.route(self.believed(before), tank.shark)
        return Scene(Hunt(tank).believed(tank), says, (*route,), (*members(marks),))
