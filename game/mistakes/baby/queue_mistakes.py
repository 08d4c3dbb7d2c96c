"""The mistakes whose answers depend on the order in which a BFS fills its queue."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from game.core.message import Message, say
from game.mistakes.baby.program import Hunt, Trip
from game.mistakes.program import Checkpoint
from game.problems.beat import Beat, Mark
from game.rules.baby import Aquarium, Cells, first, holds
from game.rules.board import Cell
from game.solvers.baby import rings, stepper

STEPS = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}


@cache
def around(side: int, cell: Cell, order: str) -> list[Cell]:
    row, column = divmod(cell, side)
    places = ((row + STEPS[way][0], column + STEPS[way][1]) for way in order)
    return [r * side + c for r, c in places if 0 <= r < side and 0 <= c < side]


def top_row(tank: Aquarium, cells: Cells) -> Cells:
    return cells & (1 << (first(cells) // tank.side + 1) * tank.side) - 1


def first_met(tank: Aquarium, tied: Cells, order: str) -> Cell:
    # The queue's first fish is where one ends up by always taking the first direction that
    # still leads to a tied fish. Found so, a huge aquarium needs no long wait on a queue.
    side, passed = tank.side, []
    for ring in rings(side, tank.passable, tank.shark):
        if ring & tied:
            break
        passed.append(ring)
    leads = [tied]
    for ring in reversed(passed[1:]):
        leads.append(ring & stepper(side)(leads[-1]))
    cell = tank.shark
    for onward in reversed(leads):
        cell = next(near for near in around(side, cell, order) if holds(onward, near))
    return cell


class Queued(NamedTuple):
    cell: Cell
    pops: int  # made by the time that it joins the queue


def queue_of(tank: Aquarium, order: str) -> Iterator[Queued]:
    queue, seen = [tank.shark], {tank.shark}
    for pops, cell in enumerate(queue, start=1):
        for near in around(tank.side, cell, order):
            if near not in seen and holds(tank.passable, near):
                seen.add(near)
                queue.append(near)
                yield Queued(near, pops)


class Ordered(Hunt):
    order = "ULRD"


class FirstFound(Ordered):
    """Eats the first fish to leave a queue that is filled up, left, right, down."""

    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return first_met(tank, tied, self.order)


class RowThenQueue(Ordered):
    """Sorts by distance and row, which leaves the fish of one row in the queue's order."""

    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return first_met(tank, top_row(tank, tied), self.order)


class RowThenQueueUpDown(RowThenQueue):
    order = "UDLR"


class RowThenQueueClockwise(RowThenQueue):
    order = "URDL"


class RowThenQueueRightLeft(RowThenQueue):
    order = "RLDU"


class CountsPops(Ordered):
    """Adds a second for each cell that leaves the queue before its fish does."""

    def cost(self, place: int, queued: Queued) -> int:
        return place

    def choose(self, tank: Aquarium) -> Trip | None:
        if trip := super().choose(tank):
            for place, queued in enumerate(queue_of(tank, self.order), start=1):
                if queued.cell == trip.goal:
                    return Trip(self.cost(place, queued), trip.goal)
        return trip

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        *swim, rest = super().tell(before, reached)
        if reached.name == "eat":
            popped = chain([before.shark], (it.cell for it in queue_of(before, self.order)))
            counted = enumerate(islice(popped, reached.state.seconds - before.seconds), start=1)
            rest = rest._replace(marks=tuple(Mark(cell, str(count)) for count, cell in counted))
        return [*swim, rest]

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        if reached.name != "eat":
            return super().remark(before, reached, tied)
        return say("mistakes.baby.count_pops", seconds=reached.state.seconds)


class CountsPopsUpDown(CountsPops):
    order = "UDLR"


class CountsPopsToFirst(CountsPops, FirstFound):
    """With pops for distances no two fish tie, so it eats the first that it meets."""


class CountsPopsToSighting(CountsPopsToFirst):
    """The same, stopping as soon as a fish would join the queue."""

    def cost(self, place: int, queued: Queued) -> int:
        return queued.pops


ROW_THEN_QUEUE = RowThenQueue, RowThenQueueUpDown, RowThenQueueClockwise, RowThenQueueRightLeft
POP_COUNTS = CountsPops, CountsPopsUpDown, CountsPopsToFirst, CountsPopsToSighting
