"""`sharks check`: test someone's own programs, and say what is wrong with them."""

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator

from game.cli.check import as_json, report, saving, table
from game.cli.check.checked import Checked, check_command, check_file
from game.cli.check.options import configure, parse
from game.cli.check.own_boards import read_boards
from game.cli.console import complain, spell
from game.core.message import GameError, Words
from game.runners.stopping import held_signals

__all__ = ["configure", "parse", "run"]


def run(options: argparse.Namespace) -> int:
    if options.save:
        saving.refuse_bad_target(options.save, options.command or options.files)
    if isinstance(sys.stdout, io.TextIOWrapper):  # the report quotes whatever the program printed
        sys.stdout.reconfigure(errors="backslashreplace")
    alone, results = len(options.files) <= 1, []
    for checked in check_each(options):
        results.append(checked)
        if checked.error:
            complain(checked.error)
        if options.json:
            print(json.dumps(as_json.describe(checked)), flush=True)
        elif alone:
            show(report.lines(checked, options.timeout))
    if not (alone or options.json):
        show(table.lines(results))
    if alone and (trial := results[0].failing):
        told = saving.save(trial.board, options.save)
        if told and not options.json and (options.save or results[0].shown):
            show(["", told])
    return max(checked.status for checked in results)


def check_each(options: argparse.Namespace) -> Iterator[Checked]:
    own = read_boards(options.boards) if options.boards else []
    for file in options.files or [None]:
        try:
            with held_signals():
                checked = check_file(file, options, own) if file else check_command(options, own)
        except GameError as error:
            checked = Checked(file, options.kind, error=error.message)
        yield checked


def show(lines: Iterable[Words]) -> None:
    for line in lines:
        print(spell(line))
