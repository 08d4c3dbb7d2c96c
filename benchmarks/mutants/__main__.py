"""Do the first boards of `check` kill every mutant that many random boards kill?

python -m benchmarks.mutants
python -m benchmarks.mutants teen_grid --random 2000 --keep boards

It needs Node 20. A mutant is killed by a wrong answer, an error or too many steps.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.mutants.cases import cases, random_cases
from benchmarks.mutants.changes import mutants
from game.checking.boards import trial_boards
from game.puzzles import PUZZLES

HERE = Path(__file__).parent
SOLUTIONS = {file.stem: file for file in sorted((HERE / "solutions").glob("*.js"))}
FIRST_BOARDS = 60


def measure(name, count, folder):
    """Prints one solution's figures and escapes, and returns the number of those."""
    kind, source = name.split("_")[0], SOLUTIONS[name].read_text(encoding="utf-8")
    problem, changes = PUZZLES[kind].problem, list(mutants(source))
    job = {
        "lines": source.splitlines(),
        "mutants": changes,
        "first": cases(problem, trial_boards(problem, seed=0), FIRST_BOARDS),
        "random": str(random_cases(problem, kind, count, folder)),
    }
    command = ["node", HERE / "run.js"]
    done = subprocess.run(
        command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True
    )
    ran = [(*it, end) for it, end in zip(changes, json.loads(done.stdout), strict=True) if end]
    killed = sum(bool(end["first"]) for *_, end in ran)
    by_chance = sum(0 < end["random"] <= FIRST_BOARDS for *_, end in ran)
    escapes = [
        (at, line, end["random"]) for at, line, end in ran if end["random"] and not end["first"]
    ]
    print(
        f"{name}: {len(ran)} mutants. The first {FIRST_BOARDS} boards kill {killed}, and as many"
        f" random ones {by_chance}. Of the rest, {count:,} random boards kill {len(escapes)}.",
        flush=True,
    )
    for at, line, board in escapes:
        print(
            f"  line {at + 1}, on random board {board}: {line.strip() or '(dropped)'}", flush=True
        )
    return len(escapes)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solutions", nargs="*", help=f"of {', '.join(SOLUTIONS)} (default: all)")
    parser.add_argument("--random", type=int, default=20_000, metavar="N", help="random boards")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keeps them for the next run")
    options = parser.parse_args()
    if unknown := set(options.solutions) - set(SOLUTIONS):
        parser.error(f"no such solution: {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        escapes = [measure(it, options.random, folder) for it in options.solutions or SOLUTIONS]
    return int(any(escapes))


if __name__ == "__main__":
    sys.exit(main())
