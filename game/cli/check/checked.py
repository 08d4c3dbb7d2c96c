"""Checks one program, from its file or its command to all that there is to say of it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from game.checking.candidate import Candidate, Request
from game.checking.guessing import clue_counts, guess_puzzle, leader
from game.checking.judge import Report, judge
from game.checking.source import decode
from game.checking.trial import Trial, Verdict
from game.cli import BAD_INPUT
from game.cli.check.own_boards import fit_for
from game.cli.console import spell
from game.cli.source import read_source
from game.core.message import GameError, Message, say
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.runners.family import Command
from game.runners.languages import LANGUAGES, language_of
from game.runners.languages.tools import CompileError, line_of
from game.runners.runner import Built, Runner

FAULT_FOUND = 1


class Checked(NamedTuple):
    """It has a report, a compile error or an error of use."""

    file: str | None
    kind: str | None
    report: Report | None = None
    compile_error: CompileError | None = None
    error: Message | None = None
    source: str = ""
    reminders: tuple[Message, ...] = ()
    own_board: int | None = None  # the number of the user's board that it first failed on

    @property
    def verdict(self) -> str:
        if self.report:
            return self.report.outcome
        return "compile-error" if self.compile_error else "not-started"

    @property
    def status(self) -> int:
        return {"pass": 0, "not-started": BAD_INPUT}.get(self.verdict, FAULT_FOUND)

    @property
    def shown(self) -> Trial | None:
        return self.report.shown if self.report else None

    @property
    def failing(self) -> Trial | None:
        """A trial that it failed, even if any board would have done."""
        return self.report.failure or self.report.extra if self.report else None

    @property
    def line(self) -> int | None:
        """Of the source, that the fault is at."""
        if self.compile_error:
            return line_of(self.compile_error.errors)
        if self.file and self.failing and self.failing.verdict is Verdict.CRASHED:
            return line_of(self.failing.run.errors)
        return self.report.divergence.line if self.report and self.report.divergence else None


def check_file(file: str, options: Namespace, own: list[Board]) -> Checked:
    if not (language := language_of(file)):
        suffixes = [it.suffixes[0] for it in LANGUAGES]
        raise GameError(say("check.unknown_language", file=file, suffixes=[*suffixes]))
    source = decode(read_source(file)).replace("\r\n", "\n").replace("\r", "\n")
    clues = clue_counts(
        {kind: it.problem.clues for kind, it in PUZZLES.items()}, f"{file}\n{source}"
    )
    unbuilt = Checked(file, options.kind or leader(clues), source=source)
    with scratch_folder() as folder:
        try:
            built = language.build(source, folder)
        except CompileError as error:
            return unbuilt._replace(compile_error=error)
        checked = check(built, folder, file, options, own, clues)
    return checked._replace(source=source, reminders=built.reminders)


def check_command(options: Namespace, own: list[Board]) -> Checked:
    with scratch_folder() as folder:
        return check(Built(Command(options.command)), folder, None, options, own, {})


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # On Windows a program that has just been stopped may hold its files a moment longer.
    with TemporaryDirectory(prefix="sharks-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def check(
    built: Built,
    folder: Path,
    file: str | None,
    options: Namespace,
    own: list[Board],
    clues: dict[str, int],
) -> Checked:
    # `disable=None` keeps the bar quiet when piped.
    bar = tqdm(desc=spell(say("check.trying")), unit=" boards", leave=False, disable=None)

    def count(request: Request) -> None:
        bar.set_description(spell(request.purpose), refresh=False)
        bar.update()

    with bar, closing(Runner(built, folder)) as runner:
        kinds = [options.kind] if options.kind else list(clues)
        candidates = {kind: Candidate(PUZZLES[kind].problem, options.timeout) for kind in kinds}
        kind = options.kind or runner.carry_out(guess_puzzle(candidates, clues), count)
        candidate = Candidate(PUZZLES[kind or kinds[0]].problem, options.timeout)
        fit = fit_for(kind, own) if kind else []
        report = runner.carry_out(judge(candidate, options.seed, options.cases, fit), count)
    if not (kind or report.trouble):
        raise GameError(say("check.which_puzzle", file=file or "", kinds=[*kinds]))
    failed_own = report.first and report.first.board in fit
    number = own.index(report.first.board) + 1 if report.first and failed_own else None
    return Checked(file, kind, report, own_board=number)
