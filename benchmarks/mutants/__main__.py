"""How many wrong programs do the trap boards let through?

python -m benchmarks.mutants
python -m benchmarks.mutants teen_grid --random 500 --keep boards --survivors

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
from game.problems import problem_of

HERE = Path(__file__).parent
SOLUTIONS = {file.stem: file for file in sorted((HERE / "solutions").glob("*.js"))}


def measure(name, options, folder):
    """Prints one solution's figures, and returns how many survivors are known to be wrong."""
    kind, source = name.split("_")[0], SOLUTIONS[name].read_text(encoding="utf-8")
    problem, changed = problem_of(kind), mutants(source)
    job = {
        "source": source,
        "mutants": [*changed],
        "traps": cases(problem, problem.traps()),
        "random": str(random_cases(problem, kind, options.random, folder)),
    }
    command = ["node", HERE / "run.js"]
    done = subprocess.run(
        command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True
    )
    ends = zip(changed.values(), json.loads(done.stdout), strict=True)
    ran = [(change, end) for change, end in ends if end]
    survivors = [(change, end["random"]) for change, end in ran if not end["trap"]]
    wrong = sum(bool(board) for _, board in survivors)
    print(
        f"{name}: {len(ran)} mutants, of which {len(survivors)} survive the traps."
        f" Of those, {options.random:,} random boards kill {wrong}."
    )
    for change, board in survivors:
        if board or options.survivors:
            print(f"  {change}", f"(killed by random board {board})" if board else "")
    sys.stdout.flush()
    return wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solutions", nargs="*", help=f"of {', '.join(SOLUTIONS)} (default: all)")
    parser.add_argument("--random", type=int, default=2000, metavar="N", help="random boards")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keeps them for the next run")
    parser.add_argument("--survivors", action="store_true", help="lists every survivor")
    options = parser.parse_args()
    if unknown := set(options.solutions) - set(SOLUTIONS):
        parser.error(f"no such solution: {', '.join(sorted(unknown))}")
    with TemporaryDirectory() as temporary:
        folder = options.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        wrong = [measure(it, options, folder) for it in options.solutions or SOLUTIONS]
    return int(any(wrong))


if __name__ == "__main__":
    sys.exit(main())
