"""The list of classic mistakes."""

from collections.abc import Sequence

from game.core.kinds import KINDS
from game.core.message import say
from game.mistakes import Mistake, mistakes
from game.screens.chrome import heading, page, prose
from game.screens.mistakes.lesson import LessonScreen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, list_row


def list_mistakes(ui: Surface, shell: Shell, column: Column, listed: Sequence[Mistake]) -> None:
    for index, mistake in enumerate(listed):

        def study(index: int = index) -> None:
            shell.push(LessonScreen(shell, listed, index))

        list_row(ui, column.take(52, theme.GAP), Button(mistake.name, study, "bug"))


class MistakeList:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, say("menu.mistakes")) as column:
            prose(ui, column, say("lesson.about"), theme.MUTED)
            # Last puzzle first: its first mistake is the one that most programs have.
            for kind in reversed(KINDS):
                heading(ui, column, say(f"{kind}.name"))
                list_mistakes(ui, self._shell, column, mistakes(kind))
            column.take(10)
            prose(ui, column, say("lesson.own_program"), theme.MUTED)
