"""Searches for a puzzle's trap boards, and writes them to `game/problems/KIND/traps.py`.

python -m tools.traps baby
python -m tools.traps teen --seed 2
"""

import argparse
import sys
from pathlib import Path
from textwrap import wrap
from typing import Any

from game.rules.board import State
from tools.traps import adult, baby, teen
from tools.traps.search import MOST_TRAPS, Ground, Need, search

PROBLEMS = Path(__file__).parents[2] / "game" / "problems"
GROUNDS: dict[str, Ground[Any]] = {"baby": baby.GROUND, "teen": teen.GROUND, "adult": adult.GROUND}


def source(ground: Ground[State], boards: list[State], command: str) -> str:
    lines = (line for board in boards for line in wrap(" ".join(ground.spelled(board)) + ";", 100))
    heading = f'"""The boards that a program meets first. Written by `{command}`."""'
    return "\n".join([heading, "", 'TRAPS = """', *lines, '"""', ""])


def remake(ground: Ground[State], kind: str, seed: int) -> int:
    boards = search(ground, seed, lambda line: print(line, file=sys.stderr))
    if unmet := Need(ground, boards).unmet():
        print("Nothing written. No board was found for:", *unmet, sep="\n  ")
        return 1
    if len(boards) > MOST_TRAPS:
        print(f"Nothing written. It took {len(boards)} boards, and the limit is {MOST_TRAPS}.")
        return 1
    text = source(ground, boards, f"python -m tools.traps {kind} --seed {seed}")
    (PROBLEMS / kind / "traps.py").write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(boards)} boards decide {len(ground.situations)} situations.")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description="Searches for a puzzle's trap boards.")
    parser.add_argument("kind", choices=GROUNDS)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    return remake(GROUNDS[options.kind], options.kind, options.seed)


if __name__ == "__main__":
    sys.exit(main())
