"""A passing `check`, against one new process after another.

Run `python -m benchmarks.check [FILE…]`. Without files it takes the tests' own right programs.
"""

import math
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from game.checking.check import examine
from game.checking.languages import language_of
from game.checking.source import read_program
from game.checking.submission import Submission
from game.runners.check import carry_out, scratch_folder
from game.runners.languages import BUILDERS
from game.runners.languages.tools import CompileError
from game.runners.runner import LANES, Runner
from tests.checking.students import PROGRAMS

TIMEOUT = 20


def submission_for(file):
    source, language = read_program(file.read_bytes()), language_of(file.name).id
    return Submission(source, file.name, language, timeout=TIMEOUT)


def timed_check(submission, fast):
    """The seconds and the verdict. Building is left out."""
    with scratch_folder() as folder:
        try:
            built = BUILDERS[submission.language](submission.source, folder)
        except CompileError:
            return math.nan, "compile-error"
        began = time.perf_counter()
        built, lanes = (built, LANES) if fast else (built._replace(warm=None), 1)
        with closing(Runner(built, folder, lanes)) as runner:
            checked = carry_out(examine(submission), runner.run)
        return time.perf_counter() - began, checked.verdict


def measure(file):
    (fast, verdict), (plain, _) = (timed_check(submission_for(file), it) for it in (True, False))
    assert verdict == "pass", verdict
    print(f"{file.name}: {fast:.1f} s against {plain:.1f} s, {plain / fast:.1f}×")
    return plain / fast


def main():
    ratios = {}
    for file in map(Path, sys.argv[1:] or sorted(PROGRAMS.iterdir())):
        if (language := language_of(file.name)) and (ratio := measure(file)):
            ratios.setdefault(language.name, []).append(ratio)
    for name, found in ratios.items():
        print(f"{name}: median {median(found):.1f}×, least {min(found):.1f}×, of {len(found)}")


if __name__ == "__main__":
    main()
