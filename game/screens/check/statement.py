"""A problem in words, with worked examples."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.boards.level import Level
from game.boards.reader import read
from game.core.bundle import Bundle
from game.core.message import say
from game.problems import GAMES, problem_of
from game.rules.board import Board
from game.screens import addresses, level_info
from game.screens.check.output import draw_stream
from game.screens.scrolling_page import heading, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row


class WorkedExample(NamedTuple):
    text: str
    board: Board
    answer: int


@cache
def worked(kind: str, text: str) -> WorkedExample:
    board = read(text, [kind]).levels[0].board
    return WorkedExample(text, board, problem_of(kind).answer(board))


def worked_examples(bundle: Bundle, kind: str) -> list[WorkedExample]:
    folder = f"assets/problems/{kind}"
    names = (name for name in bundle.names(folder) if name.startswith("example"))
    return [worked(kind, bundle.read(f"{folder}/{name}")) for name in names]


def watch(shell: Shell, board: Board) -> None:
    address = level_info.of_level(shell, Level(board)).address
    shell.navigation.open(
        addresses.under(address, addresses.WATCH) if board.kind in GAMES else address
    )


def draw_statement(
    ui: Surface, column: Column, shell: Shell, kind: str, run_on: Callable[[Board], object]
) -> None:
    problem, name = problem_of(kind), say(f"{kind}.name")
    title = say("statement.title", name=name, number=say(f"{kind}.statement.number"))
    heading(ui, column, title)
    ui.status.append(title)
    for paragraph in ui.spell(say(f"{kind}.statement.rules")).split("\n"):
        prose(ui, column, paragraph)
    for part in "input", "output", "limits":
        heading(ui, column, say(f"statement.{part}"))
        prose(ui, column, say(f"{kind}.statement.{part}"))
    time = "statement.time" if problem.extra_time else "statement.time_strict"
    prose(ui, column, say(time, seconds=problem.seconds))
    for number, example in enumerate(worked_examples(shell.host.bundle, kind), start=1):
        heading(ui, column, label := say("statement.example", number=number))
        draw_stream(ui, column, say("statement.input"), example.text)
        draw_stream(ui, column, say("statement.output"), str(example.answer))
        prose(ui, column, say(f"{kind}.statement.example.{number}"))
        buttons = [
            Button(
                say("statement.watch"),
                partial(watch, shell, example.board),
                "auto",
                id=f"watch-{number}",
            ),
            Button(
                say("statement.run"), partial(run_on, example.board), "play", id=f"run-{number}"
            ),
        ]
        button_row(ui, column.take(48, theme.SPACE), [it._replace(about=label) for it in buttons])
