"""`sharks check`: test someone's own program, and say what is wrong with it."""

import argparse
import io
import math
import shlex
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from game.boards.writer import write
from game.checking.candidate import Candidate, Checking
from game.checking.naming import name_mistake
from game.checking.shrinking import shrink
from game.checking.trial import Verdict
from game.cli import check_report as report
from game.cli.console import complain, spell
from game.cli.generate import seed
from game.core.message import GameError, Message, say
from game.core.work import Result
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.runners.process import carry_out

FAULT_FOUND = 1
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
    parser.usage = f"%(prog)s {'|'.join(PUZZLES)} [options] -- COMMAND..."
    parser.epilog = "example: %(prog)s baby --save failing.txt -- python solution.py"
    add = parser.add_argument
    add("kind", choices=PUZZLES, help="which puzzle the program solves")
    add("--save", type=Path, metavar="FILE", help="write the failing board here")
    add("--cases", type=cases, default=300, metavar="N", help="boards to try (default: 300)")
    add("--seed", type=seed, default=0, metavar="S", help="picks the random boards (default: 0)")
    add("--timeout", type=seconds, default=5, metavar="SECONDS", help="for one board (default: 5)")
    # With "+" argparse would drop a `--` of the command's own, and with REMAINDER it would take
    # our options for the command's.
    command = add("command", nargs=argparse.PARSER, metavar="COMMAND", help="runs the program")
    command.required = False


def run(options: argparse.Namespace) -> int:
    words = options.command or []
    command = words[1:] if words[:1] == ["--"] else words
    if not command:
        raise GameError(say("check.no_command", kind=options.kind))
    if options.save:
        refuse_bad_target(options.save, command)
    if isinstance(sys.stdout, io.TextIOWrapper):  # the report quotes whatever the program printed
        sys.stdout.reconfigure(errors="backslashreplace")

    candidate = Candidate(PUZZLES[options.kind].problem, options.timeout)
    trying = candidate.first_failure(options.seed, options.cases)
    failure = with_bar(trying, command, say("check.trying"), options.cases)
    if not failure:
        warn_of_debug_lines(candidate)
        print(spell(say("check.passed", count=len(candidate.trials))))
        return 0
    finding = with_bar(name_mistake(candidate, options.seed), command, say("check.naming"))
    shrinking = shrink(candidate, failure, finding.form if finding else None)
    shrunk = with_bar(shrinking, command, say("check.shrinking"))
    warn_of_debug_lines(candidate)
    for line in report.fault(failure, shrunk, finding, options.timeout):
        print(spell(line))
    print()
    save(shrunk.board, options.save)
    return FAULT_FOUND


def with_bar(
    checking: Checking[Result], command: list[str], doing: Message, total: int | None = None
) -> Result:
    """The bar counts the program's runs. `disable=None` keeps it quiet when piped."""
    with tqdm(desc=spell(doing), total=total, unit=" boards", leave=False, disable=None) as bar:
        return carry_out(checking, command, bar.update)


def warn_of_debug_lines(candidate: Candidate) -> None:
    for trial in candidate.trials.values():
        if trial.verdict in (Verdict.RIGHT, Verdict.WRONG) and len(trial.lines) > 1:
            complain(say("check.debug_lines", line=report.printable(trial.lines[-2])))
            return


def refuse_bad_target(file: Path, command: list[str]) -> None:
    """Before the run, so that a slip costs neither the wait nor the program's own source."""
    try:
        if file.is_dir() or not file.parent.is_dir():
            raise GameError(say("check.save_nowhere", file=str(file)))
        if file.exists() and any(file.resolve() == Path(word).resolve() for word in command):
            raise GameError(say("check.save_over_program", file=str(file)))
    except OSError as error:
        raise GameError(
            say("check.cannot_save", file=str(file), cause=str(error.strerror))
        ) from None


def save(board: Board, file: Path | None) -> None:
    sharks = f"python {in_quotes(sys.argv[0])}" if sys.argv[0].endswith("main.py") else "sharks"
    if not file or str(file) == "-":  # standard output has the board already
        print(spell(say("check.how_to_save", sharks=sharks)))
        return
    try:
        file.write_bytes(write(board).encode("ascii"))
    except OSError as error:
        complain(say("check.cannot_save", file=str(file), cause=str(error.strerror)))
    else:
        print(spell(say("check.saved", file=str(file), sharks=sharks, word=in_quotes(str(file)))))


def in_quotes(word: str) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)
