"""Imaginary players. How they fare against the best route says how hard an aquarium is."""

from collections.abc import Iterator
from heapq import heappop, heappush

from game.core.dice import Dice
from game.core.work import Work
from game.rules.baby import Aquarium, arrive, members
from game.solvers.baby import food_in_reach, stepper, swim_to

POSITIONS_A_SLICE = 40
NO_LIMIT = 10**7


def next_meals(tank: Aquarium) -> Iterator[Aquarium]:
    """The aquarium after each meal that could come next, nearest first."""
    return (arrive(tank, cell, distance) for cell, distance in food_in_reach(tank))


def soonest(tank: Aquarium, meals: int) -> int:
    """The earliest time at which a few more meals, or the hunt, can be over."""
    if meals == 0:
        return tank.seconds
    if meals == 1:
        return next(next_meals(tank), tank).seconds
    return min((soonest(fed, meals - 1) for fed in next_meals(tank)), default=tank.seconds)


def foresight_is_enough(tank: Aquarium, meals: int, best: int) -> Work[bool]:
    """Whether always hurrying over the next few meals can take `best` seconds, given lucky ties.

    With one meal of foresight, this player goes to the nearest food.
    """
    waiting, seen = [tank], {tank}
    while waiting:
        tank = waiting.pop()
        options = {fed: soonest(fed, meals - 1) for fed in next_meals(tank)}
        if not options:
            return True
        quickest = min(options.values())
        for fed, seconds in options.items():
            if seconds == quickest <= best and fed not in seen:
                seen.add(fed)
                waiting.append(fed)
        yield
    return False


def lucky_wins(tank: Aquarium, best: int, games: int) -> Work[int]:
    """How many games take `best` seconds for a player who picks any food in reach at random."""
    dice, wins = Dice(0), 0
    for _ in range(games):
        now = tank
        while now.seconds <= best and (options := list(next_meals(now))):
            now = swim_to(now, dice.pick(options).shark)
        wins += now.seconds == best
        yield
    return wins


def planned_time(tank: Aquarium, growths: int) -> Work[int]:
    """The time of a player who always hurries over the next few growths, given lucky ties.

    It plans afresh after each growth. The end of the hunt cuts a plan short.
    """
    ends, waiting, seen = [], [tank], set()
    while waiting:
        tank = waiting.pop()
        if tank in seen:
            continue
        seen.add(tank)
        onward = yield from quickest_plans(tank, tank.size + growths)
        if onward == {tank}:
            ends.append(tank.seconds)
        waiting += onward
    return min(ends)


def quickest_plans(start: Aquarium, size: int) -> Work[set[Aquarium]]:
    """Where each quickest way to a size stands at its first growth, by Dijkstra's algorithm."""
    queue, limit = [(start.seconds, start)], NO_LIMIT
    found: set[Aquarium] = set()
    # Shark and food -> the soonest time there, and the first growths of the ways that take it.
    known: dict[tuple[int, int], tuple[int, set[Aquarium]]] = {
        (start.shark, start.food): (start.seconds, set())
    }
    visits = 0
    while queue and queue[0][0] <= limit:
        seconds, tank = heappop(queue)
        soonest, grown = known[tank.shark, tank.food]
        if seconds > soonest:
            continue
        meals = list(clear_meals(tank)) if tank.size < size else []
        if not grown and (tank.size > start.size or not meals):
            grown = {tank}
        if not meals:
            found, limit = found | grown, seconds
        for fed in meals:
            soonest, others = known.get((fed.shark, fed.food), (NO_LIMIT, set()))
            if fed.seconds < soonest:
                known[fed.shark, fed.food] = fed.seconds, grown
                heappush(queue, (fed.seconds, fed))
            elif fed.seconds == soonest:
                known[fed.shark, fed.food] = soonest, grown | others
        if visits % POSITIONS_A_SLICE == 0:
            yield
        visits += 1
    return found


def clear_meals(tank: Aquarium) -> Iterator[Aquarium]:
    """The aquarium after each meal that can be reached without eating another on the way."""
    step, unfound = stepper(tank.side), tank.food
    ring = 1 << tank.shark
    unseen, distance = tank.passable ^ ring, 0
    while ring and unfound:
        ring = step(ring) & unseen
        unseen ^= ring
        distance += 1
        if food := ring & unfound:
            for cell in members(food):
                yield arrive(tank, cell, distance)
            ring, unfound = ring ^ food, unfound ^ food
