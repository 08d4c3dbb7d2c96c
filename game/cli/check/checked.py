"""Checks one program of the command line, from its file or its command."""

from argparse import Namespace

from tqdm import tqdm

from game.checking.candidate import TRYING, Request
from game.checking.languages import LANGUAGES, language_of
from game.checking.order import Checked, Order
from game.checking.source import read_program
from game.cli import BAD_INPUT
from game.cli.check.own_boards import name_unfit
from game.cli.console import spell
from game.cli.source import read_source
from game.cli.streams import terminal
from game.core.message import GameError, say
from game.problems import KINDS
from game.rules.board import Board
from game.runners.orders import check
from game.runners.stopping import held_signals

FAULT_FOUND = 1


def status(checked: Checked) -> int:
    return {"pass": 0, "not-started": BAD_INPUT}.get(checked.verdict, FAULT_FOUND)


def check_one(file: str, options: Namespace, own: list[Board]) -> Checked:
    """With no file, it is the command that is checked."""
    order = Order(
        "", file, "", options.kind, tuple(own), options.seed, options.cases, options.timeout
    )
    try:
        checked = with_progress_bar(with_source(order) if file else order, options.command)
    except GameError as error:
        return Checked(order, order.kind, error=error.message)
    if checked.report and checked.kind:
        name_unfit(checked.kind, own)
    elif checked.verdict == "not-started":
        return checked._replace(error=say("check.which_puzzle", file=file, kinds=[*KINDS]))
    return checked


def with_source(order: Order) -> Order:
    if not (language := language_of(order.name)):
        suffixes = [it.suffixes[0] for it in LANGUAGES]
        raise GameError(say("check.unknown_language", file=order.name, suffixes=[*suffixes]))
    return order._replace(source=read_program(read_source(order.name)), language=language.id)


def with_progress_bar(order: Order, command: list[str]) -> Checked:
    # `disable=None` keeps the bar quiet when piped.
    bar = tqdm(desc=spell(TRYING), unit=" boards", leave=False, disable=None, file=terminal())

    def count(request: Request) -> None:
        bar.set_description(spell(request.purpose), refresh=False)
        bar.update()

    with held_signals(), bar:
        return check(order, count, command)
