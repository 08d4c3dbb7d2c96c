"""A passing `check`, in one warm process against a process for each board.

Run `python -m benchmarks.check [FILE…]`. Without files it takes the tests' own right programs.
"""

import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from game.checking.candidate import Candidate
from game.checking.guessing import guess_puzzle
from game.checking.judge import judge
from game.checking.source import decode
from game.cli.check.checked import scratch_folder
from game.puzzles import PUZZLES
from game.runners.languages import language_of
from game.runners.runner import Runner
from tests.checking.students import PROGRAMS

BOARDS, TIMEOUT = 300, 20


def seconds_to_pass(built, folder, kind):
    began = time.perf_counter()
    with closing(Runner(built, folder)) as runner:
        report = runner.carry_out(judge(Candidate(PUZZLES[kind].problem, TIMEOUT), 0, BOARDS))
    assert report.outcome == "pass", report.outcome
    return time.perf_counter() - began


def measure(file, language):
    with scratch_folder() as folder:
        built = language.build(decode(file.read_bytes()).replace("\r\n", "\n"), folder)
        if not built.warm:
            return None
        candidates = {kind: Candidate(it.problem, TIMEOUT) for kind, it in PUZZLES.items()}
        with closing(Runner(built, folder)) as runner:
            kind = runner.carry_out(guess_puzzle(candidates, dict.fromkeys(PUZZLES, 0)))
        warm, cold = (
            seconds_to_pass(it, folder, kind) for it in (built, built._replace(warm=None))
        )
    print(f"{file.name}: {warm:.1f} s against {cold:.1f} s, {cold / warm:.1f}×")
    return cold / warm


def main():
    ratios = {}
    for file in map(Path, sys.argv[1:] or sorted(PROGRAMS.iterdir())):
        if (language := language_of(file.name)) and (ratio := measure(file, language)):
            ratios.setdefault(language.name, []).append(ratio)
    for name, found in ratios.items():
        print(f"{name}: median {median(found):.1f}×, least {min(found):.1f}×, of {len(found)}")


if __name__ == "__main__":
    main()
