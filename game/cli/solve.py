"""`solve`: the answer of each board, and on request every step to it."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice, tee

from game.boards.level import Level, Pack, stated_warning
from game.cli import steps
from game.cli.console import complain
from game.cli.source import add_kind_option, read_pack, read_source
from game.cli.steps import Solution
from game.core.message import GameError, say
from game.core.work import finish
from game.problems import GAMES, problem_of
from game.puzzles import puzzle_of
from game.solvers.plan import Plan

UNPROVEN = 3  # the exit status when a figure is only the best found
BATCH = 256  # answers to a write, where nobody is watching them come


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help="help.solve.file",
    )
    parser.add_argument(
        "--optimal",
        action="store_true",
        help="help.solve.optimal",
    )
    add_kind_option(parser)
    steps = parser.add_mutually_exclusive_group()
    steps.add_argument("--trace", action="store_true", help="help.solve.trace")
    steps.add_argument("--json", action="store_true", help="help.solve.json")
    parser.add_argument("--brief", action="store_true", help="help.solve.brief")


def run(options: argparse.Namespace) -> int:
    if options.brief and not options.trace:
        raise GameError(say("solve.brief_alone"))
    if options.file == "-" and sys.stdin and sys.stdin.isatty():
        complain(say("solve.typing"))
    solutions = solve(read_pack(read_source(options.file), options.kind), options.optimal)
    solutions, printed = tee(solutions) if options.optimal else (solutions, ())
    if options.trace or options.json:
        print_steps(solutions, options)
    else:
        batch = 1 if options.optimal or sys.stdout.isatty() else BATCH
        while lines := [f"{solution.result}\n" for solution in islice(solutions, batch)]:
            sys.stdout.write("".join(lines))
    return 0 if all(it.proven for it in printed) else UNPROVEN


def print_steps(solutions: Iterable[Solution], options: argparse.Namespace) -> None:
    if not options.brief:
        solutions = list(solutions)
        writer = steps.json_steps if options.json else steps.text_steps
        if warning := steps.size_warning(solutions, writer):
            complain(warning)
    form = steps.as_json if options.json else steps.as_lines if options.brief else steps.as_text
    sys.stdout.writelines(form(solutions))


def solve(pack: Pack, optimal: bool) -> Iterator[Solution]:
    for number, level in enumerate(pack.levels, start=1):
        answer = problem_of(level.board.kind).answer(level.board)
        if disagreement := stated_warning(level, number, answer):
            complain(disagreement)
        has_moves = optimal and level.board.kind in GAMES  # otherwise there is only the one way
        yield Solution(number, level, answer, best_play(level, number) if has_moves else None)


def best_play(level: Level, number: int) -> Plan:
    puzzle = puzzle_of(level.board.kind)
    plan = finish(puzzle.best(puzzle.opening(level.board)))
    if not plan.proven:
        key = "solve.none_found" if plan.result == puzzle.loss else "solve.unproven"
        complain(say(key, board=number, result=plan.result, bound=plan.bound))
    return plan
