"""Measures the answers, as ratios in one run: `python -m benchmarks.solvers`.

The baseline is `../shared/reference.py`, a textbook solution; without it only the start-up of
`solve` is measured. Both sides start from the numbers of the board.
"""

import subprocess
import sys
from statistics import median
from time import perf_counter, process_time

from game.boards.reader import read
from game.boards.writer import write
from game.rules.baby import new_board
from game.solvers import adult, baby, teen
from tests.chase import boards as reefs
from tests.route.boards import scattered
from tests.shared import CASES, ROOT, SHARED, cases

ROUNDS = 60


def seconds(work, clock):
    started = clock()
    work()
    return clock() - started


def ratio(one, other, rounds=ROUNDS, clock=perf_counter):
    """How many times as long `one` takes. They take turns, so that any load falls on both."""
    return median(seconds(one, clock) / seconds(other, clock) for _ in range(rounds))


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
            lambda grids=grids: [baby.answer(new_board(20, grid)) for grid in grids],
        )
        print(f"baby, {name}: {speed:.1f}× as fast")


def adult_answers(reference, rounds=5):
    """On one colour, since a game that is lost at a glance is not simulated."""
    for sharks, scent_seconds in (2, 1), (2, 1000), (5, 3), (20, 10), (200, 4), (200, 1000):
        reef = reefs.scattered(20, sharks, scent_seconds, seed=0)
        theirs = reference.read_adult(write(reef))
        speed = ratio(
            lambda theirs=theirs: reference.adult(*theirs),
            lambda reef=reef: adult.answer(reef),
            rounds,
            process_time,
        )
        name = f"{sharks} sharks, k = {scent_seconds}, answer {adult.answer(reef)}"
        print(f"adult, 20×20, {name}: {speed:.1f}× as fast")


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
        adult_answers(reference)
    start_up()
