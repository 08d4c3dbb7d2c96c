"""A passing `check`, in one warm process against a process for each board.

Run `python -m benchmarks.check [FILE…]`. Without files it takes the tests' own right programs.
"""

import math
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from game.checking.examining import examine
from game.checking.languages import language_of
from game.checking.order import Order
from game.checking.source import read_program
from game.puzzles import problems
from game.runners.languages import BUILDERS
from game.runners.languages.tools import CompileError
from game.runners.orders import scratch_folder
from game.runners.runner import Runner
from tests.checking.students import PROGRAMS

TIMEOUT = 20


def order_for(file):
    source, language = read_program(file.read_bytes()), language_of(file.name).id
    return Order(source, file.name, language, timeout=TIMEOUT)


def timed_check(order, warm):
    """The seconds and the verdict. Building is left out."""
    with scratch_folder() as folder:
        try:
            built = BUILDERS[order.language](order.source, folder)
        except CompileError:
            return math.nan, "compile-error"
        began = time.perf_counter()
        with closing(Runner(built if warm else built._replace(warm=None), folder)) as runner:
            checked = runner.carry_out(examine(order, problems()))
        return time.perf_counter() - began, checked.verdict


def measure(file, language):
    if language.id in ("c", "cpp"):  # they have no warm process
        return None
    (warm, verdict), (cold, _) = (timed_check(order_for(file), it) for it in (True, False))
    assert verdict == "pass", verdict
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
