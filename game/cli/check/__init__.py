"""`sharks check`: test someone's own programs, and say what is wrong with them."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from time import sleep
from typing import NoReturn

from tqdm import tqdm

from game.checking.candidate import TRYING, Request
from game.checking.check import fitting
from game.checking.languages import LANGUAGES, language_of
from game.checking.source import read_program
from game.checking.submission import CheckResult, Submission
from game.cli import BAD_INPUT
from game.cli.check import report, saving, summary
from game.cli.check.options import configure, parse
from game.cli.console import complain, spell
from game.cli.source import read_pack, read_source
from game.cli.streams import ignore_lost_output, terminal
from game.core.message import GameError, Words, say
from game.problems import KINDS, problem_of
from game.rules.board import Board
from game.runners.check import check
from game.runners.signals import held_signals
from game.watched_file import LOOK_EVERY, WatchedFile

__all__ = ["configure", "parse", "run"]

FAULT_FOUND = 1


def run(options: Namespace) -> int:
    ignore_lost_output()  # the exit status and `--save` are still owed
    if options.save:
        saving.refuse_bad_target(options.save, options.command or options.files, options.boards)
    if hasattr(sys.stdout, "reconfigure"):  # the report quotes whatever the program printed
        sys.stdout.reconfigure(errors="backslashreplace")
    own = read_boards(options.boards) if options.boards else []
    if options.watch:
        watch(options, own)
    return max(map(status, check_all(options, own)))


def watch(options: Namespace, own: list[Board]) -> NoReturn:
    """Each board that has failed is tried first from then on."""
    (name,) = options.files
    file = WatchedFile(Path(name))
    read_source(name)  # a wrong name is an error, not something to wait for
    while True:
        (checked,) = check_all(options, own)
        own = [*dict.fromkeys([checked.shown.board, *own])] if checked.shown else own
        sys.stdout.flush()
        complain(say("check.waiting", file=name))
        while not (file.saved_again() or b"").strip():  # an editor may empty it on the way
            sleep(LOOK_EVERY)


def check_all(options: Namespace, own: list[Board]) -> list[CheckResult]:
    alone, results = len(options.files) <= 1, []
    for file in options.files or [""]:
        results.append(checked := check_one(file, options, own))
        if checked.error and checked.verdict == "not-started":
            complain(checked.error)
        if options.json:
            print(json.dumps(summary.as_json(checked)), flush=True)
        elif alone:
            show(report.lines(checked))
    if not (alone or options.json):
        show(summary.table(results))
    if alone and (trial := results[0].failing):
        told = saving.save(trial.board, options.save)
        if told and not options.json and (options.save or results[0].shown):
            show(["", told])
    return results


def show(lines: Iterable[Words]) -> None:
    for line in lines:
        print(spell(line))


def status(checked: CheckResult) -> int:
    return {"pass": 0, "not-started": BAD_INPUT}.get(checked.verdict, FAULT_FOUND)


def check_one(file: str, options: Namespace, own: list[Board]) -> CheckResult:
    """With no file, it is the command that is checked."""
    submission = Submission(
        "", file, "", options.kind, tuple(own), options.seed, options.cases, options.timeout
    )
    try:
        checked = with_progress_bar(
            with_source(submission) if file else submission, options.command
        )
    except GameError as error:
        return CheckResult(submission, submission.kind, error=error.message)
    if checked.report and checked.kind:
        name_unfit(checked.kind, own)
    elif checked.verdict == "not-started":
        return checked._replace(error=say("check.which_puzzle", file=file, kinds=[*KINDS]))
    return checked


def with_source(submission: Submission) -> Submission:
    if not (language := language_of(submission.name)):
        suffixes = [it.suffixes[0] for it in LANGUAGES]
        raise GameError(say("check.unknown_language", file=submission.name, suffixes=[*suffixes]))
    return submission._replace(
        source=read_program(read_source(submission.name)), language=language.id
    )


def with_progress_bar(submission: Submission, command: list[str]) -> CheckResult:
    # `disable=None` keeps the bar quiet when piped.
    bar = tqdm(desc=spell(TRYING), unit=" boards", leave=False, disable=None, file=terminal())

    def count(request: Request) -> None:
        bar.set_description(spell(request.purpose), refresh=False)
        bar.update()

    with held_signals(), bar:
        return check(submission, count, command)


def read_boards(file: str) -> list[Board]:
    return [level.board for level in read_pack(read_source(file)).levels]


def name_unfit(kind: str, boards: list[Board]) -> None:
    fit = fitting(boards, problem_of(kind))
    if left := [number for number, it in enumerate(boards, start=1) if it not in fit]:
        complain(say("check.boards_left_out", numbers=[*left], puzzle=say(f"{kind}.name")))
