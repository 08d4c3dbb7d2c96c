"""A right program for baby shark, cut into the parts that people get wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.message import Message, say
from game.mistakes.program import Checkpoint, Parting, Program, pause
from game.problems.baby import story
from game.problems.beat import Beat, Mark
from game.problems.position import Position
from game.problems.problem import place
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

    def corrected(self) -> "Hunt":
        return Hunt(self.board)

    def start(self) -> Aquarium:
        return self.board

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

    def stop(self, tank: Aquarium) -> Checkpoint[Aquarium]:
        return Checkpoint("stop", tank, tank.seconds)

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

    def run(self) -> Iterator[Checkpoint[Aquarium]]:
        tank = self.believed(self.start())
        yield Checkpoint("start", tank, 0)
        while trip := self.choose(tank):
            tank = self.believed(self.eat(tank, trip))
            yield Checkpoint("eat", tank, tank.seconds)
        yield self.stop(tank)

    def look(self, state: Aquarium) -> object:
        return state.schools, state.shark, state.size, state.meals, state.seconds

    def route(self, tank: Aquarium, goal: Cell) -> list[Cell]:
        return path(tank, goal) or path(without_walls(tank), goal)

    def marks(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> Cells:
        """The fish that tied for a meal, or at the end the smaller ones that are left."""
        if reached.name == "start":
            return 0
        if reached.name != "eat":
            return smaller_than(reached.state.size, reached.state)
        _, tied = nearest_food(self.believed(before)) or (0, 0)
        return tied if tied.bit_count() > 1 else 0

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        old, new = (Hunt(tank).believed(tank) for tank in (before, reached.state))
        way = self.route(self.believed(before), new.shark)
        passed = [
            old._replace(shark=cell, seconds=old.seconds + steps)
            for steps, cell in enumerate(way[:-1], start=1)
        ]
        stops = [Position(tank) for tank in (*passed, new)] if way else []
        rest = story.Rest([old.shark, old.shark, *way][-2])
        marks = self.marks(before, reached)
        says = self.remark(before, reached, tied=marks.bit_count() > 1)
        beats = story.tell_steps(old, old.shark, stops)
        return [*beats, pause(rest, new, says, tuple(map(Mark, members(marks))))]

    def tell_last(self, parting: Parting[Aquarium], astray: bool) -> list[Beat[Aquarium]]:
        before, reached = parting.before, parting.reached(astray)
        ends = parting.right.state, parting.wrong.state
        grown = all(it.size > before.size for it in ends) and ends[0].meals != ends[1].meals
        if reached.state.size > before.size and not grown:
            # Growth would turn the walls and the equal fish that the reason speaks of into food.
            full = reached.state._replace(size=before.size, meals=before.meals + 1)
            reached = reached._replace(state=full)
        *swim, rest = (self if astray else self.corrected()).tell(before, reached)
        assert isinstance(rest.act, story.Rest)
        steps = [beat.state.shark for beat in swim if beat.name == "step"]
        tag = None
        if grown:
            tag = say("mistakes.tag.meals", meals=reached.state.meals)
        elif reached.answer is None:
            tag = say("mistakes.tag.endless")
        elif parting.right.answer != parting.wrong.answer:
            tag = say("mistakes.tag.time", seconds=reached.answer)
        way = (before.shark, *steps) if steps else ()
        return [*swim, rest._replace(act=story.Trail(rest.act.came_from, way, astray, tag))]

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        name, tank, _ = reached
        if name == "eat" and tank.size > before.size:
            return say("mistakes.baby.grow", size=tank.size, meals=tank.meals)
        if name == "eat" and tied:
            return say(
                "mistakes.baby.tie", place=place(tank.shark, tank.side), seconds=tank.seconds
            )
        if name == "eat":
            steps = tank.seconds - before.seconds
            return say("mistakes.baby.eat", count=steps, seconds=tank.seconds)
        if name == "start":
            return say("mistakes.baby.start", size=tank.size)
        key = "mistakes.baby.loop" if name == "loop" else "mistakes.baby.stop"
        return say(key, seconds=tank.seconds)
