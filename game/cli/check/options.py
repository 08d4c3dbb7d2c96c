"""The words of `sharks check`."""

import argparse
import glob
import math
from pathlib import Path

from game.checking.languages import language_of
from game.cli.generate import seed
from game.core.message import GameError, say
from game.problems import KINDS

MOST_CASES = 10**6


def cases(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_CASES:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MOST_CASES}")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = "|".join(KINDS)
    parser.usage = f"%(prog)s [{kinds}] [options] FILE...\n"
    parser.usage += f"       %(prog)s {kinds} [options] -- COMMAND..."
    parser.epilog = "help.check.files"
    add = parser.add_argument
    add("--save", type=Path, metavar="FILE", help="help.check.save")
    add("--boards", metavar="FILE", help="help.check.boards")
    add("--cases", type=cases, default=300, metavar="N", help="help.check.cases")
    add("--seed", type=seed, default=0, metavar="S", help="help.check.seed")
    add("--timeout", type=seconds, metavar="SECONDS", help="help.check.timeout")
    add("--watch", action="store_true", help="help.check.watch")
    add("--json", action="store_true", help="help.check.json")


def parse(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    """Our options count anywhere before a `--`. What follows is the command's, as it is."""
    ours = words[: words.index("--")] if "--" in words else words
    options, rest = parser.parse_known_args(ours)
    options.kind = rest.pop(0) if rest and rest[0] in KINDS else None
    options.files, options.command = [], []
    if rest and rest[0].startswith("-"):
        parser.error(f"unrecognized arguments: {rest[0]}")
    if rest and (language_of(rest[0]) or (not options.kind and ours is words)):
        options.files = rest + words[len(ours) + 1 :]
    elif rest and not options.kind:
        parser.error(f"invalid choice: {rest[0]!r} (choose from {', '.join(KINDS)})")
    else:
        options.command = rest + words[len(ours) + (not rest) :]

    if stray := [word for word in options.files if word.startswith("--")]:
        parser.error(f"unrecognized arguments: {stray[0]}")
    if not (options.files or options.command):
        raise GameError(say("check.no_program", kind=options.kind or KINDS[0]))
    if options.command and not options.kind:
        raise GameError(say("check.which_for_command", kinds=list(KINDS)))
    options.files = [name for word in options.files for name in matching(word)]
    if options.save and len(options.files) > 1:
        raise GameError(say("check.save_one"))
    if options.watch and len(options.files) != 1:
        raise GameError(say("check.watch_one"))
    return options


def matching(word: str) -> list[str]:
    """Windows leaves `*.py` for the program to expand. Brackets in a name are only brackets."""
    if "*" not in word:
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207 (it may be absolute)
