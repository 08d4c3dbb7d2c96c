"""The list of classic mistakes."""

from collections.abc import Sequence
from functools import partial

from game.checking.mistake import Mistake
from game.core.message import say
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens.chrome import heading, page, prose
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, list_row


def all_mistakes() -> list[Mistake[Board]]:
    """Last puzzle first: its first mistake is the one that most programs have."""
    return [it for parts in reversed(PUZZLES.values()) for it in parts.problem.mistakes]


def list_mistakes(
    ui: Surface,
    shell: Shell,
    column: Column,
    course: Sequence[Mistake[Board]],
    headed: bool = False,
) -> None:
    for index, mistake in enumerate(course):
        kind = mistake.board.kind
        if headed and (not index or kind != course[index - 1].board.kind):
            heading(ui, column, say(f"{kind}.name"))
        study = partial(shell.navigation.open_under, kind, mistake.key)
        list_row(ui, column.take(52, theme.GAP), Button(mistake.name, study, "bug"))


class MistakeList(Screen):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scroll = Scroll()
        self._course = all_mistakes()

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, say("menu.mistakes")) as column:
            prose(ui, column, say("lesson.about"), theme.MUTED)
            list_mistakes(ui, self._shell, column, self._course, headed=True)
            column.take(10)
            prose(ui, column, say("lesson.own_program"), theme.MUTED)
