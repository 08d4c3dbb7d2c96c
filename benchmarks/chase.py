"""Measures adult shark's best chase and generator: `python -m benchmarks.chase [PART…]`.

The parts are proofs, limits and generator. Times are CPU time, and a pause is the longest
stretch between two yields.
"""

import sys
from resource import RUSAGE_SELF, getrusage

from benchmarks.route import report, timed
from game.boards.reader import read
from game.puzzles.adult.generator import GENERATOR
from game.solvers.adult import answer, best_chase
from tests.chase.boards import scattered
from tests.shared import CASES, ROOT, cases

SEEDS = 10
# The side, the sharks, how long a scent lasts, the seed, and whether all are on one colour.
LARGEST = (20, 10, 10, 0, True), (20, 200, 4, 0, True), (20, 399, 1000, 0, False)


def proofs():
    texts = {"the campaign": [it.read_bytes() for it in (ROOT / "levels/adult").glob("*.txt")]}
    if CASES.is_dir():
        texts["outside"] = [it["board"] for it in cases("adult/answers.jsonl") if "optimal" in it]
    sets = {name: [read(it).levels[0].board for it in files] for name, files in texts.items()}
    for side, sharks, scent_seconds in (6, 5, 4), (7, 6, 5), (8, 8, 6):
        reefs = [scattered(side, sharks, scent_seconds, seed) for seed in range(SEEDS)]
        sets[f"{side}x{side} with {sharks} sharks"] = reefs
    for name, reefs in sets.items():
        runs = [timed(best_chase(reef)) for reef in reefs]
        report(f"{name}, {sum(plan.proven for plan, _, _ in runs)} proven", runs)


def limits():
    for shape in LARGEST:
        plan, seconds, pause = timed(best_chase(reef := scattered(*shape)))
        print(
            f"20x20, {len(reef.sharks)} sharks: rule {answer(reef)}, found {plan.result}, "
            f"bound {plan.bound}, {seconds:.2f} s, pause {pause:.1f} ms"
        )
    print(f"the whole process at its largest: {getrusage(RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


def generator():
    for difficulty, sides in GENERATOR.sides.items():
        works = (GENERATOR.generate(seed, difficulty, it) for it in sides for seed in range(SEEDS))
        report(f"{difficulty}, every size", list(map(timed, works)))


if __name__ == "__main__":
    parts = {it.__name__: it for it in (proofs, limits, generator)}
    for name in sys.argv[1:] or parts:
        parts[name]()
