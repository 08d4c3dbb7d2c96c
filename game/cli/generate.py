"""`sharks generate`: print a new puzzle in the judge's format."""

import argparse
import random

from game.boards.writer import write
from game.cli.console import complain
from game.core.message import say
from game.core.work import finish
from game.engine.generator import DIFFICULTIES
from game.puzzles import PUZZLES

FRESH_SEEDS = 10**9


def seed(text: str) -> int:
    # Python ignores a seed's sign, so -7 would only repeat 7.
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=PUZZLES, help="help.generate.kind")
    parser.add_argument(
        "--seed",
        type=seed,
        metavar="S",
        help="help.generate.seed",
    )
    parser.add_argument(
        "--difficulty", choices=DIFFICULTIES, default="medium", help="help.generate.difficulty"
    )
    parser.add_argument("--size", type=int, metavar="N", help="help.generate.size")


def run(options: argparse.Namespace) -> int:
    chosen = random.randrange(FRESH_SEEDS) if options.seed is None else options.seed
    work = PUZZLES[options.kind].generator.generate(chosen, options.difficulty, options.size)
    if options.seed is None:
        complain(say("generate.seed", seed=chosen))
    print(write(finish(work)).rstrip("\n"))
    return 0
