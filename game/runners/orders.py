"""Carries out an order on this computer, from building the program to tidying up after it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from game.checking.candidate import Request
from game.checking.examining import examine, not_compiled
from game.checking.order import Checked, Order
from game.puzzles import problems
from game.runners.family import Command
from game.runners.languages import BUILDERS
from game.runners.languages.tools import CompileError
from game.runners.runner import Built, Runner


def check(
    order: Order, after_each: Callable[[Request], object], command: Sequence[str] = ()
) -> Checked:
    """Of the order's source, or else of a command. A missing compiler is a `GameError`."""
    with scratch_folder() as folder:
        try:
            build = None if command else BUILDERS[order.language]
            built = build(order.source, folder) if build else Built(Command(command))
        except CompileError as error:
            return not_compiled(order, problems(), error.errors, error.cause)
        with closing(Runner(built, folder)) as runner:
            checked = runner.carry_out(examine(order, problems()), after_each)
    return checked._replace(reminders=built.reminders)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # On Windows a program that has just been stopped may hold its files a moment longer.
    with TemporaryDirectory(prefix="sharks-", ignore_cleanup_errors=True) as name:
        yield Path(name)
