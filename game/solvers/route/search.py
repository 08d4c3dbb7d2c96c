"""The exact search: depth first through the orders, by branch and bound.

Three things keep it small. It drops a branch whose lower bound cannot beat the best route so far.
It never swims past food. And it remembers what it has learnt about each position, since many
orders of the same meals lead to the same one.
"""

from game.core.work import Work
from game.rules.baby import Cells, holds, members
from game.rules.board import Cell
from game.solvers.baby import rings
from game.solvers.meter import Meter
from game.solvers.route.course import NEVER, START, Course, Route, Stop
from game.solvers.route.tree import TICKS, Tolls, Tree, cheapest_tree, raised_tolls, whole_seconds

Stops = int  # a set of stops, as bits
Distances = list[list[int]]  # stop -> stop -> seconds

# Tries at the tolls. The start gets one for each fish; other positions inherit tolls and need few.
LATER_TRIES = 2


class BranchAndBound:
    def __init__(self, course: Course, meter: Meter) -> None:
        self.course = course
        self.meter = meter
        self.distances: dict[Cells, Distances] = {}  # for each set of passable cells
        self.gaps: Distances = []  # in ticks, on the last leg: no earlier leg has a shorter way
        self.tolls: Tolls = [0] * len(course.cells)
        self.floors: dict[int, int] = {}  # position -> seconds that the rest is known to need
        self.best = Route((), NEVER)
        self.pause_at = 0

    def improve(self, best: Route, effort: int) -> Work[tuple[Route, int]]:
        """The best route after about `effort` more work, and a time that no route beats.

        What one call learns makes the next one quicker.
        """
        self.best, self.pause_at = best, max(0, self.meter.left - effort)
        if not (yield from self.measure()):
            return best, 0
        fish = (1 << len(self.course.cells)) - 1 ^ 1 << START
        floor = yield from self.explore((START,), 0, fish, self.tolls)
        return self.best, floor

    def explore(
        self, order: tuple[Stop, ...], seconds: int, fish: Stops, tolls: Tolls
    ) -> Work[int]:
        """Try the ways to finish `order`. Returns a time that eating `fish` needs at least."""
        if not fish:
            self.best = Route(order, seconds)
            return 0
        here, left = order[-1], list(members(fish))
        legs = self.next_legs(len(order) - 1, here, left)
        tries = len(left) if here == START else LATER_TRIES
        tree = yield from self.tighten(left, legs, tolls, self.best.seconds - seconds, tries)
        if here == START:
            self.tolls = tree.tolls

        floor = NEVER
        promises = (
            (leg * TICKS + tree.tolls[stop] + tree.onward, stop) for stop, leg in legs.items()
        )
        for ticks, stop in sorted(promises):
            leg, rest = legs[stop], fish ^ 1 << stop
            position = rest * len(tolls) + stop
            needs = max(whole_seconds(ticks) - leg, self.floors.get(position, 0))
            if seconds + leg + needs < self.best.seconds and self.meter.left > self.pause_at:
                found = yield from self.explore((*order, stop), seconds + leg, rest, tree.tolls)
                needs = self.floors[position] = max(needs, found)
            floor = min(floor, leg + needs)
        return floor

    def next_legs(self, leg: int, here: Stop, fish: list[Stop]) -> dict[Stop, int]:
        """The seconds to each fish worth eating next: in reach, with no food on the way to it."""
        edible, passable = self.course.stage(leg)
        distances, cells = self.distances[passable], self.course.cells
        food = [(distances[here][stop], stop) for stop in fish if holds(edible, cells[stop])]
        legs: dict[Stop, int] = {}
        for distance, stop in sorted(food):
            if distance < NEVER and all(
                to_nearer + distances[nearer][stop] > distance for nearer, to_nearer in legs.items()
            ):
                legs[stop] = distance
        self.meter.spend(8 + len(fish) // 2 + len(food))
        return legs

    def tighten(
        self, fish: list[Stop], legs: dict[Stop, int], tolls: Tolls, to_beat: int, tries: int
    ) -> Work[Tree]:
        """The highest bound of a few tries at the tolls. One of `to_beat` seconds is enough."""
        # What one tree costs: a little for each stop, and Prim's algorithm for each pair of fish.
        work = len(tolls) // 3 + len(fish) * (len(fish) + 20) // 26 + 4
        best = tree = cheapest_tree(fish, legs, self.gaps, tolls)
        boldness = 150  # percent; steps get smaller as they overshoot
        for _ in range(tries - 1):
            if self.meter.spend(work):
                yield
            done = whole_seconds(best.ticks) >= to_beat or not any(tree.surplus)
            if done or self.meter.left <= 0:
                return best
            tolls = raised_tolls(tree, (to_beat * TICKS - tree.ticks) * boldness // 100)
            tree = cheapest_tree(fish, legs, self.gaps, tolls)
            if tree.ticks > best.ticks:
                best = tree
            else:
                boldness -= boldness // 8
        if self.meter.spend(work):
            yield
        return best

    def measure(self) -> Work[bool]:
        """Fill in the distances at every stage, and say whether the budget allowed it."""
        course = self.course
        for leg in range(course.legs):
            passable = course.stage(leg).passable
            table = self.distances.setdefault(passable, [])
            for cell in course.cells[len(table) :]:
                if self.meter.left <= 0:
                    return False
                table.append((yield from self.distances_from(cell, passable)))
        self.gaps = [[distance * TICKS for distance in row] for row in table]
        return True

    def distances_from(self, cell: Cell, passable: Cells) -> Work[list[int]]:
        course = self.course
        row = [NEVER] * len(course.cells)
        if holds(passable, cell):
            for distance, ring in enumerate(rings(course.side, passable, cell)):
                found = ring & course.prey
                for reached in members(found):
                    row[course.stops[reached]] = distance
                if self.meter.spend(course.ring_work + found.bit_count() // 2):
                    yield
        return row
