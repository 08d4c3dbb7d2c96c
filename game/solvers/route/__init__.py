"""The baby shark's fastest route."""

from heapq import heappop, heappush

from game.core.work import Work
from game.rules.baby import Aquarium, arrive, members
from game.rules.board import Cell
from game.solvers.baby import hunt, nearest_food, rings, swim_to
from game.solvers.plan import Plan

BUDGET = 300_000


def best_route(tank: Aquarium, known: tuple[Cell, ...] = (), budget: int = BUDGET) -> Work[Plan]:
    """The fastest route from this position that `budget` units of work can find."""
    moves: tuple[Cell, ...] = ()
    result = tank.seconds
    for fed in hunt(tank):
        moves, result = (*moves, fed.shark), fed.seconds
        yield
    queue: list[tuple[int, tuple[Cell, ...], Aquarium]] = [(tank.seconds, (), tank)]
    seen = set()
    while queue:
        seconds, route, here = heappop(queue)
        if not nearest_food(here):
            return Plan(route, seconds, seconds)
        if budget <= 0:
            return Plan(moves, result, seconds)
        if (key := here._replace(seconds=0)) in seen:
            continue
        seen.add(key)
        for ring in rings(here.side, here.passable, here.shark):
            for goal in members(ring & here.food):
                fed = swim_to(here, goal)
                budget -= 1 + fed.seconds - seconds
                if fed == arrive(here, goal, fed.seconds - seconds):
                    heappush(queue, (fed.seconds, (*route, goal), fed))
                yield
    return Plan(moves, result, result)
