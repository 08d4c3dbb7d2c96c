"""The baby shark's fastest route: a travelling salesman's path, in which some stops must wait.

Two searches take turns, with more effort each time. Annealing finds good routes, and branch and
bound proves that there is no better one, or finds it. The better the route in hand, the less the
proof has to look at. docs/solvers.md tells the whole story.
"""

from game.core.work import Work
from game.rules.baby import Aquarium
from game.rules.board import Cell
from game.solvers.baby import rings
from game.solvers.meter import Meter
from game.solvers.plan import Plan, Report, ignore
from game.solvers.route.anneal import Annealer
from game.solvers.route.course import START, Course, Route
from game.solvers.route.replay import eat_in_turn, play_out
from game.solvers.route.search import BranchAndBound

BUDGET = 3_000_000

FEW_FISH = 13  # up to this many, the exact search needs no help
PROVABLE_FISH = 60  # beyond this a proof is unlikely, and annealing gets most of the budget
TOO_MANY_FISH = 160  # for a spanning tree between two yields


def best_route(
    tank: Aquarium, known: tuple[Cell, ...] = (), budget: int = BUDGET, report: Report = ignore
) -> Work[Plan]:
    """The fastest route from a position that `budget` units of work can find.

    It is never slower than the rule, nor than the moves in `known`. Each move eats one fish.
    """
    meter = Meter(budget)
    played = yield from play_out(tank, (), meter)
    if known:
        played = min(played, (yield from play_out(tank, known, meter)))
    report(tank.seconds + played.seconds)
    yield
    course = Course(tank, played.meals)
    annealer = Annealer(course, meter, lambda seconds: report(tank.seconds + seconds))
    best, floor = yield from optimise(annealer, Route(range(course.legs + 1), played.seconds))
    prey = (course.cells[stop] for stop in best.order[1:])
    played = yield from eat_in_turn(tank, prey, meter)
    return Plan(played.meals, tank.seconds + played.seconds, tank.seconds + floor)


def optimise(annealer: Annealer, best: Route) -> Work[tuple[Route, int]]:
    """The best route found, and a time that no route beats."""
    course, meter = annealer.course, annealer.meter
    fish, search = course.legs, BranchAndBound(course, meter)
    floor = yield from shortest_approaches(course, meter)
    if fish > TOO_MANY_FISH:
        return (yield from annealer.improve(best, floor, meter.left)), floor
    annealing = fish**3 if fish <= PROVABLE_FISH else meter.left
    searching = 3 * annealing
    while meter.left > 0 and floor < best.seconds:
        if fish > FEW_FISH:
            best = yield from annealer.improve(best, floor, min(annealing, meter.left) * 3 // 4)
        best, searched = yield from search.improve(best, searching)
        floor = max(floor, searched)
        annealing, searching = 2 * annealing, 4 * searching
    return best, floor


def shortest_approaches(course: Course, meter: Meter) -> Work[int]:
    """A bound for any number of fish: each is reached from no nearer than its nearest stop."""
    stops = course.prey | 1 << course.cells[START]
    total = 0
    for cell in course.stops:
        for distance, ring in enumerate(rings(course.side, course.open_water.passable, cell)):
            if meter.spend(course.ring_work):
                yield
            if distance and ring & stops:
                total += distance
                break
    return total
