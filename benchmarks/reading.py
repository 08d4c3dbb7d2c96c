"""Measures the level reader through the whole command: `python -m benchmarks.reading`.

The baseline is `../shared/reference.py`, a textbook solution, called on each sea of the same file
in one process. Without it, only the prose is measured. The sides take turns, so that any load
falls on both.
"""

import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from statistics import median
from time import perf_counter

from game.boards.level import MAX_BYTES
from game.boards.writer import write
from game.core.dice import Dice
from game.rules import teen
from tests.shared import ROOT, SHARED

ROUNDS = 15
SEAS = 6000
REFERENCE = """
import sys
sys.path.append(sys.argv[2])
import reference
with open(sys.argv[1], encoding="utf-8") as file:
    for sea in file.read().split("\\n\\n"):
        print(reference.answer("teen", sea))
"""
COUNT_WORDS = "import sys; print(len(open(sys.argv[1], encoding='utf-8').read().split()))"
WORDS = 'the shark swims past a reef, and eats "small" fish while it\'s waiting for dinner.'


def full_sea(dice):
    numbers = enumerate(dice.shuffled(range(1, 17)))
    return write(teen.new_board(4, {cell: (number, dice.below(8)) for cell, number in numbers}))


def prose(dice, numbers):
    """Nearly the limit, in which that share of the words are numbers, and then one sea."""
    words = WORDS.split()
    page = (
        str(dice.below(2000)) if dice.chance(numbers) else dice.pick(words) for _ in range(9000)
    )
    text = textwrap.fill(" ".join(page), 78) + "\n\n"
    return text * (MAX_BYTES // len(text) - 1) + "The sea\n" + full_sea(dice)


def run(*arguments):
    """What a new Python prints, and its processor and wall time. Windows gives only the latter."""
    before, started = os.times(), perf_counter()
    command = [sys.executable, "-E", *arguments]  # as for a user: compiled once, and buffered
    done = subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    wall, after = perf_counter() - started, os.times()
    used = sum(after[2:4]) - sum(before[2:4])
    return done.stdout, used or wall, wall


def race(name, file, rival, rounds):
    """Prints our time as a share of the rival's, and gives what each of them printed."""
    runs = [(run("main.py", "solve", file), run("-c", rival, file, SHARED)) for _ in range(rounds)]
    for clock, index in ("processor", 1), ("wall", 2):
        shares = sorted(ours[index] / theirs[index] for ours, theirs in runs)
        ours, theirs = (median(pair[side][index] for pair in runs) for side in (0, 1))
        print(
            f"{name}, {clock} time: {median(shares):.2f} ({shares[0]:.2f} to {shares[-1]:.2f});"
            f" {ours:.2f} s against {theirs:.2f} s"
        )
    return [side[0] for side in runs[0]]


def main():
    dice = Dice(1)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "boards.txt"
        if SHARED.is_dir():
            file.write_bytes("\n".join(full_sea(dice) for _ in range(SEAS)).encode())
            ours, theirs = race(f"{SEAS} seas against reference.py", file, REFERENCE, ROUNDS)
            assert ours == theirs
        for numbers in 0, 0.02:
            file.write_bytes(prose(dice, numbers).encode())
            race(f"16 MB of prose, {numbers:.0%} numbers, against split()", file, COUNT_WORDS, 3)


if __name__ == "__main__":
    main()
