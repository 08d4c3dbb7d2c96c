"""`sharks check`: test someone's own programs, and say what is wrong with them."""

import argparse
import json
import sys
from collections.abc import Iterable

from game.cli.check import as_json, report, saving, table
from game.cli.check.checked import check_one, status
from game.cli.check.options import configure, parse
from game.cli.check.own_boards import read_boards
from game.cli.console import complain, spell
from game.cli.streams import carry_on_unread
from game.core.message import Words

__all__ = ["configure", "parse", "run"]


def run(options: argparse.Namespace) -> int:
    carry_on_unread()  # the exit status and `--save` are still owed
    if options.save:
        saving.refuse_bad_target(options.save, options.command or options.files, options.boards)
    if hasattr(sys.stdout, "reconfigure"):  # the report quotes whatever the program printed
        sys.stdout.reconfigure(errors="backslashreplace")
    alone, results = len(options.files) <= 1, []
    own = read_boards(options.boards) if options.boards else []
    for file in options.files or [""]:
        results.append(checked := check_one(file, options, own))
        if checked.error and checked.verdict == "not-started":
            complain(checked.error)
        if options.json:
            print(json.dumps(as_json.describe(checked)), flush=True)
        elif alone:
            show(report.lines(checked))
    if not (alone or options.json):
        show(table.lines(results))
    if alone and (trial := results[0].failing):
        told = saving.save(trial.board, options.save)
        if told and not options.json and (options.save or results[0].shown):
            show(["", told])
    return max(map(status, results))


def show(lines: Iterable[Words]) -> None:
    for line in lines:
        print(spell(line))
