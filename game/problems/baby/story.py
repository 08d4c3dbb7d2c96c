"""Baby shark, told beat by beat."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.core.message import Message, say
from game.problems.beat import Beat, Facts, coordinates
from game.problems.position import Position
from game.rules.baby import FISH_SIZES, Aquarium, holds, members
from game.rules.board import Cell, beside
from game.solvers.baby import hunt, nearest_food, path, rings, voyage


class Ring(NamedTuple):
    """The search reaches one step further."""

    side: int
    queues: list[tuple[Cell, ...]]  # distance -> its cells, in a queue's order
    distance: int
    came_from: Cell  # the cell before the shark's, which says how it faces

    def facts(self) -> Facts:
        queue = [coordinates(self.side, cell) for cell in self.queues[self.distance]]
        return {"distance": self.distance, "queue": queue}


class Choice(NamedTuple):
    ring: Ring
    tied: list[Cell]  # the winner first
    way: list[Cell]

    def facts(self) -> Facts:
        tied = [coordinates(self.ring.side, cell) for cell in self.tied]
        return {"distance": self.ring.distance, "target": tied[0], "tied": tied}


class SwimStep(NamedTuple):
    before: Aquarium
    way: list[Cell]
    taken: int  # the index in `way` of this step
    came_from: Cell

    def facts(self) -> Facts:
        side = self.before.side
        start, end = self.before.shark, self.way[self.taken]
        return {"from": coordinates(side, start), "to": coordinates(side, end)}


class Meal(NamedTuple):
    before: Aquarium  # one step earlier
    cell: Cell

    def facts(self) -> Facts:
        at = coordinates(self.before.side, self.cell)
        return {"at": at, "fish": fish_size(self.before, self.cell)}


class Growth(NamedTuple):
    size: int
    came_from: Cell

    def facts(self) -> Facts:
        return {"size": self.size}


class Rest(NamedTuple):
    came_from: Cell

    def facts(self) -> Facts:
        return {}


class Trail(NamedTuple):
    """A lesson's last pause, with what sets one side apart from the other."""

    came_from: Cell
    way: tuple[Cell, ...]  # to a meal, from the cell where it begins
    astray: bool
    tag: Message | None = None  # at the end of the way, or else on the shark

    def facts(self) -> Facts:
        return {}


def fish_size(tank: Aquarium, cell: Cell) -> int:
    return next((size for size in FISH_SIZES if holds(tank.school(size), cell)), 0)


def fish_left(tank: Aquarium) -> int:
    return sum(tank.school(size).bit_count() for size in FISH_SIZES)


def last_cell(position: Position[Aquarium]) -> Cell:
    """Where the shark was one step before this position; at the start, where it is."""
    if not position.parent:
        return position.state.shark
    before = position.parent.state
    trail = [before.shark, *path(before, position.move)]
    return trail[position.state.seconds - before.seconds - 1]


def tell_voyage(before: Position[Aquarium], after: Position[Aquarium]) -> Iterator[Beat[Aquarium]]:
    """A shorter move goes the same way, so each step has a position of its own to take over at."""
    tanks = list(voyage(before.state, after.move))
    stops = [Position(tank, before, tank.shark) for tank in tanks[:-1]]
    return tell_steps(before.state, last_cell(before), [*stops, after])


def tell_steps(
    tank: Aquarium, came_from: Cell, stops: list[Position[Aquarium]]
) -> Iterator[Beat[Aquarium]]:
    way = [stop.state.shark for stop in stops]
    says = say("baby.swims", count=len(way))
    for taken, stop in enumerate(stops):
        moved = stop.state
        # The meal has a beat of its own, so the step shows the fish still there.
        arrived = tank._replace(shark=moved.shark, seconds=moved.seconds)
        yield Beat("step", SwimStep(tank, way, taken, came_from), arrived, stop, 0.17, says)
        came_from = tank.shark
        if (tank.size, tank.meals) != (moved.size, moved.meals):
            yield from tell_meal(tank, moved, stop)
        tank = moved


def tell_meal(
    tank: Aquarium, fed: Aquarium, position: Position[Aquarium]
) -> Iterator[Beat[Aquarium]]:
    eats = say("baby.eats", size=fish_size(tank, fed.shark))
    meal = Meal(tank, fed.shark)
    if fed.size == tank.size:
        to_go = say("baby.to_grow", count=fed.size - fed.meals)
        yield Beat("meal", meal, fed, position, 0.45, eats, to_go, sound="bite")
        return
    full = fed._replace(
        food=tank.food & fed.food, passable=tank.passable, size=tank.size, meals=tank.size
    )
    yield Beat("meal", meal, full, position, 0.45, eats, sound="bite")
    opens = say("baby.opens", size=tank.size) if tank.school(tank.size) else None
    if fed.school(fed.size):
        opens = say("baby.gates_open", opens=opens or "")
    growth = Growth(fed.size, tank.shark)
    yield Beat(
        "grow", growth, fed, position, 1.1, say("baby.grows", size=fed.size), opens, sound="grow"
    )


def tell_rest(position: Position[Aquarium]) -> Beat[Aquarium]:
    tank, rest = position.state, Rest(last_cell(position))
    if nearest_food(tank):
        says = say("baby.food_left", count=tank.food.bit_count())
        return Beat("look", rest, tank, position, 0.25, says)
    return Beat("end", rest, tank, position, 0.6, why_over(tank))


def why_over(tank: Aquarium) -> Message:
    if tank.food:
        return say("baby.walled_off", count=tank.food.bit_count())
    if left := fish_left(tank):
        return say("baby.too_big", count=left, size=tank.size)
    return say("baby.cleared")


def tell_hunt(position: Position[Aquarium]) -> Iterator[Beat[Aquarium]]:
    """The rule's hunt: before each meal the search, then the choice."""
    took = "baby.took_after_moves" if position.parent else "baby.took"
    for fed in hunt(position.state):
        tank = position.state
        waves = list(tell_waves(position, fed.seconds - tank.seconds))
        yield from waves
        yield tell_choice(position, waves[-1])
        following = Position(fed, position, fed.shark)
        yield from tell_voyage(position, following)
        position = following
    if position.state.food:  # the search that fails shows why it cannot be had
        yield from tell_waves(position, None)
    yield tell_rest(position)._replace(detail=say(took, count=position.state.seconds))


def tell_waves(position: Position[Aquarium], reach: int | None) -> Iterator[Beat[Aquarium]]:
    tank, came_from = position.state, last_cell(position)
    queues: list[tuple[Cell, ...]] = [(tank.shark,)]
    spread = islice(rings(tank.side, tank.passable, tank.shark), 1, reach and reach + 1)
    for distance, cells in enumerate(spread, start=1):
        met = (near for cell in queues[-1] for near in beside(tank.side, cell))
        queues.append(tuple(cell for cell in dict.fromkeys(met) if holds(cells, cell)))
        says = say("baby.ring", count=distance)
        detail = say("baby.ring_food" if cells & tank.food else "baby.ring_empty")
        ring = Ring(tank.side, queues, distance, came_from)
        yield Beat("ring", ring, tank, position, 0.3, says, detail)


def tell_choice(position: Position[Aquarium], last_wave: Beat[Aquarium]) -> Beat[Aquarium]:
    tank, ring, found = position.state, last_wave.act, nearest_food(position.state)
    assert found and isinstance(ring, Ring)
    tied = list(members(found[1]))
    choice = Choice(ring, tied, path(tank, tied[0]))
    steps = say("baby.steps", count=ring.distance)
    if len(tied) == 1:
        return Beat("choose", choice, tank, position, 0.6, say("baby.nearest", steps=steps))
    same_row = tied[0] // tank.side == tied[1] // tank.side
    says = say("baby.tied", count=len(tied), steps=steps)
    detail = say("baby.leftmost" if same_row else "baby.topmost")
    return Beat("choose", choice, tank, position, 1.6, says, detail)
