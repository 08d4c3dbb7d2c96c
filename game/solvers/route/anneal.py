"""A good route quickly, with no proof: simulated annealing on the order.

Make a small random change, and keep it unless it costs more than the heat allows. Early on, the
heat lets the route get worse for a while, which is how it escapes a bad shape; then it cools.

In open water a leg takes the rows plus the columns that it crosses, so a change is priced from the
few legs that it cuts and joins. Only a change to the opening has to look at the walls.
"""

from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.rules.baby import Cells, holds, members
from game.solvers.baby import rings
from game.solvers.meter import Meter
from game.solvers.plan import Report
from game.solvers.route.course import NEVER, Course, Route, Stop

END = -1  # stands after the last stop, no distance from any other
NEIGHBOURS = 8  # a change joins a stop to one of this many fish, the nearest to it
REVERSALS = 0.4  # of the changes; the rest carry a few stops elsewhere
LONGEST_CARRY = 4
FIRST_HEAT = 3.0  # in average legs
AMPLE_EFFORT = 4000  # for each fish; with less there is no time to cool, so it starts cooler
TRIAL_WORK = 3


class Change(NamedTuple):
    start: int
    stops: list[Stop]  # to stand in the order from `start` on
    cost: int  # in open water


class Annealer:
    def __init__(self, course: Course, meter: Meter, report: Report) -> None:
        self.report = report
        self.course = course
        self.meter = meter
        self.dice = Dice(0)
        self.rows = [cell // course.side for cell in course.cells]
        self.columns = [cell % course.side for cell in course.cells]
        self.nearby: dict[Stop, list[Stop]] = {}
        self.swims: dict[tuple[Cells, Stop, Stop], int] = {}

    def improve(self, best: Route, floor: int, effort: int) -> Work[Route]:
        """The best route after about `effort` work. It stops early if it reaches `floor`."""
        meter, dice, legs = self.meter, self.dice, self.course.legs
        opening = len(self.course.opening)
        pause_at = max(0, meter.left - effort)
        first_heat = FIRST_HEAT * best.seconds / legs * min(1, effort / legs / AMPLE_EFFORT)
        order = [*best.order, END]
        places = {stop: place for place, stop in enumerate(order)}
        detours = yield from self.detours(order, NEVER)
        seconds = detours + sum(map(self.gap, order, order[1:]))
        while meter.left > pause_at and best.seconds > floor:
            if meter.spend(TRIAL_WORK):
                yield
            here = dice.below(legs + 1)
            nearby = self.nearby.get(order[here]) or (yield from self.look_around(order[here]))
            there = places[dice.pick(nearby)]
            heat = first_heat * (meter.left - pause_at) / effort
            allowed = heat * dice.fraction() * dice.fraction()
            # Near the opening, a change may win back some of the detours.
            hope = detours if min(here, there) <= opening + LONGEST_CARRY else 0
            propose = self.reversal if dice.chance(REVERSALS) else self.carry
            if not (change := propose(order, here, there, allowed + hope)):
                continue
            start, stops, cost = change
            meter.spend(1 + len(stops) // 8)
            new_detours = detours
            if start <= opening:
                changed = order[:start] + stops + order[start + len(stops) : opening + 1]
                new_detours = yield from self.detours(changed, allowed + detours - cost)
            cost += new_detours - detours
            if cost > allowed:
                continue
            order[start : start + len(stops)] = stops
            places.update(zip(stops, range(start, start + len(stops)), strict=True))
            seconds, detours = seconds + cost, new_detours
            if seconds < best.seconds:
                best = Route(order[:-1], seconds)
                self.report(seconds)
        return best

    def reversal(self, order: list[Stop], here: int, there: int, allowed: float) -> Change | None:
        """Swim the stretch between two places backwards, which puts their stops side by side."""
        shift = self.dice.below(2)
        start, end = min(here, there) + shift, max(here, there) + shift
        if start == 0 or end - start < 2:
            return None
        gap = self.gap
        before, head, tail, after = order[start - 1], order[start], order[end - 1], order[end]
        cost = gap(before, tail) + gap(head, after) - gap(before, head) - gap(tail, after)
        return Change(start, order[start:end][::-1], cost) if cost <= allowed else None

    def carry(self, order: list[Stop], here: int, there: int, allowed: float) -> Change | None:
        """Lift out a few stops from `there`, and put them next to `here`, the better way round."""
        dice, gap = self.dice, self.gap
        length = 1 + dice.below(LONGEST_CARRY)
        start = there if dice.chance(0.5) else there + 1 - length
        end, slot = start + length, here + dice.below(2)
        if start < 1 or end >= len(order) or slot == 0 or start <= slot <= end:
            return None
        before, head, tail, after = order[start - 1], order[start], order[end - 1], order[end]
        left, right = order[slot - 1], order[slot]
        forwards, backwards = gap(left, head) + gap(tail, right), gap(left, tail) + gap(head, right)
        cost = min(forwards, backwards) - gap(left, right)
        cost += gap(before, after) - gap(before, head) - gap(tail, after)
        if cost > allowed:
            return None
        lifted = order[start:end] if forwards <= backwards else order[start:end][::-1]
        if slot < start:
            return Change(slot, lifted + order[slot:start], cost)
        return Change(start, order[end:slot] + lifted, cost)

    def gap(self, one: Stop, other: Stop) -> int:
        """The time of a leg in open water."""
        if other == END:
            return 0
        rows, columns = self.rows, self.columns
        return abs(rows[one] - rows[other]) + abs(columns[one] - columns[other])

    def detours(self, order: list[Stop], allowed: float) -> Work[int]:
        """What the walls add to the opening: NEVER if it is illegal, or more than is allowed."""
        course, total = self.course, 0
        for leg, (edible, passable) in enumerate(course.opening):
            one, other = order[leg], order[leg + 1]
            if total > allowed or not holds(edible, course.cells[other]):
                self.meter.spend(1 + leg // 2)
                return NEVER
            if (swim := (passable, one, other)) not in self.swims:
                self.swims[swim] = (yield from self.distance(*swim)) - self.gap(one, other)
            total += self.swims[swim]
        self.meter.spend(1 + len(course.opening) // 2)
        return total

    def distance(self, passable: Cells, one: Stop, other: Stop) -> Work[int]:
        course = self.course
        for distance, ring in enumerate(rings(course.side, passable, course.cells[one])):
            if holds(ring, course.cells[other]):
                return distance
            if self.meter.spend(course.ring_work):
                yield
        return NEVER

    def look_around(self, stop: Stop) -> Work[list[Stop]]:
        course = self.course
        found: list[Stop] = []
        for ring in rings(course.side, course.open_water.passable, course.cells[stop]):
            found += (course.stops[cell] for cell in members(ring & course.prey))
            if self.meter.spend(2 + len(found) // 2):
                yield
            if len(found) > NEIGHBOURS:
                break
        self.nearby[stop] = [other for other in found if other != stop]
        return self.nearby[stop]
