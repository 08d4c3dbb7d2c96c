"""Measures the answers, as ratios in one run: `python -m benchmarks.solvers`.

The baseline is `../shared/reference.py`, a textbook solution; without it only the start-up of
`solve` is measured. Both sides start from the numbers of the board.
"""

import subprocess
import sys
from statistics import median
from time import perf_counter

from game.boards.reader import read
from game.rules.baby import stock
from game.solvers import baby, teen
from tests.route.boards import scattered
from tests.shared import CASES, ROOT, SHARED, cases

ROUNDS = 60


def seconds(work):
    started = perf_counter()
    work()
    return perf_counter() - started


def ratio(one, other):
    """How many times as long `one` takes. They take turns, so that any load falls on both."""
    return median(seconds(one) / seconds(other) for _ in range(ROUNDS))


def teen_answers(reference):
    texts = [
        case["board"]
        for case in cases("answers.jsonl")
        if case["kind"] == "teen" and len(case["board"].split()) == 32 and case["answer"] > 100
    ]
    theirs, ours = map(list, (map(reference.read_teen, texts), (board(text) for text in texts)))
    speed = ratio(
        lambda: [reference.teen(*it) for it in theirs], lambda: list(map(teen.answer, ours))
    )
    print(f"teen, {len(texts)} 4×4 boards with a best score over 100: {speed:.1f}× as fast")


def baby_answers(reference):
    tanks = (board(case["board"]) for case in cases("answers.jsonl") if case["kind"] == "baby")
    sets = {"the 20×20 outside cases": [tank for tank in tanks if tank.side == 20]}
    for fish in 40, 100, 200, 399:
        sets[f"20×20 with {fish} fish"] = [scattered(20, fish, seed) for seed in range(10)]
    for name, tanks in sets.items():
        grids = [
            [9 if cell == it.shark else size for cell, size in enumerate(it.grid)] for it in tanks
        ]
        rows = [[grid[start : start + 20] for start in range(0, 400, 20)] for grid in grids]
        speed = ratio(
            lambda rows=rows: list(map(reference.baby, rows)),
            lambda grids=grids: [baby.answer(stock(20, grid)) for grid in grids],
        )
        print(f"baby, {name}: {speed:.1f}× as fast")


def board(text):
    return read(text).levels[0].board


def start_up():
    def python(*arguments):
        command = [sys.executable, *arguments]
        return lambda: subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

    level = min((ROOT / "levels/teen").glob("4-*"))
    slower = ratio(python("main.py", "solve", level), python("-c", "pass"))
    print(f"solve, whole process: {slower:.1f}× the time of `python -c pass`")


if __name__ == "__main__":
    if CASES.is_dir():
        sys.path.append(str(SHARED))
        import reference

        teen_answers(reference)
        baby_answers(reference)
    start_up()
