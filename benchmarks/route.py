"""Measures the route solver and the generators: `python -m benchmarks.route [PART…]`.

The parts are proofs, savings, limits, generator and expert. Times are CPU time, and a pause is
the longest stretch between two yields.
"""

import sys
import tracemalloc
from statistics import mean, median
from time import process_time

from game.core.work import finish
from game.puzzles import PUZZLES
from game.rules.baby import new_board
from game.solvers.baby import answer
from game.solvers.route import best_route
from tests.route.boards import scattered, winding
from tests.shared import CASES, cases

EVEN_SIZES = range(1, 7)
SEEDS = 40
EXPERT_SEEDS = 60
EXPERT_SIDES = {"teen": (4, 5, 6), "baby": (None, 7, 13, 20)}


def timed(work):
    """The result of some work, its seconds, and its longest pause in milliseconds."""
    started = resumed = process_time()
    pause, results = 0, []
    while not results:
        try:
            next(work)
        except StopIteration as done:
            results.append(done.value)
        now = process_time()
        pause, resumed = max(pause, now - resumed), now
    return results[0], resumed - started, 1000 * pause


def proofs():
    boards = {"scattered": [scattered(12, fish, fish) for fish in range(20, 36)]}
    if CASES.is_dir():
        numbers = [list(map(int, case["board"].split())) for case in cases("hard-optimal.jsonl")]
        boards["hard-optimal"] = [new_board(side, grid) for side, *grid in numbers]
    for name, tanks in boards.items():
        plans, times, _ = zip(*(timed(best_route(tank)) for tank in tanks), strict=True)
        tracemalloc.start()
        finish(best_route(tanks[times.index(max(times))]))
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(
            f"{name}: {sum(plan.proven for plan in plans)} of {len(plans)} proven, median "
            f"{median(times):.2f} s, slowest {max(times):.2f} s in {megabytes:.1f} MB"
        )


def savings():
    tanks = [scattered(20, fish, fish, EVEN_SIZES) for fish in range(60, 151, 10)]
    plans = [finish(best_route(tank)) for tank in tanks]
    saved = [1 - plan.result / answer(tank) for plan, tank in zip(plans, tanks, strict=True)]
    gap = mean(plan.result / plan.bound - 1 for plan in plans)
    print(
        f"20x20, 60 to 150 fish: {mean(saved):.1%} under the rule (least {min(saved):.1%}), "
        f"{gap:.1%} over the bound"
    )


def limits():
    boards = [(scattered, 20, fish) for fish in (50, 160, 399)]
    boards += [(scattered, 64, fish) for fish in (50, 160, 1000, 4095)]
    boards += [(winding, 64, fish) for fish in (13, 20, 2000)]
    for make, side, fish in boards:
        tank = make(side, fish, seed=0)
        plan, seconds, pause = timed(best_route(tank))
        print(
            f"{make.__name__} {side}x{side}, {fish} fish: rule {answer(tank)}, "
            f"found {plan.result}, bound {plan.bound}, {seconds:.2f} s, pause {pause:.1f} ms"
        )


def report(name, runs):
    _, times, pauses = zip(*runs, strict=True)
    print(
        f"{name}: {len(runs)} boards, median {median(times):.2f} s, "
        f"slowest {max(times):.2f} s, pause {max(pauses):.1f} ms"
    )


def generator():
    for kind in EXPERT_SIDES:  # adult shark has benchmarks.chase
        runs = [
            timed(PUZZLES[kind].generator.generate(seed, difficulty, side))
            for difficulty, sides in PUZZLES[kind].generator.sides.items()
            if difficulty != "expert"
            for side in sides
            for seed in range(SEEDS)
        ]
        report(f"{kind}, easy to hard at every size", runs)


def expert():
    for kind, sides in EXPERT_SIDES.items():
        generate = PUZZLES[kind].generator.generate
        for side in sides:
            runs = [timed(generate(seed, "expert", side)) for seed in range(EXPERT_SEEDS)]
            report(f"{kind}, expert, size {side or 'not given'}", runs)


if __name__ == "__main__":
    parts = {it.__name__: it for it in (proofs, savings, limits, generator, expert)}
    for name in sys.argv[1:] or parts:
        parts[name]()
