"""The list of classic mistakes."""

from collections.abc import Sequence
from functools import partial

from game.core.kinds import KINDS
from game.core.message import say
from game.mistakes import Mistake, mistakes
from game.screens.chrome import heading, page, prose
from game.screens.mistakes.lesson import study
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, list_row


def list_mistakes(
    ui: Surface, shell: Shell, column: Column, course: Sequence[Mistake], headed: bool = False
) -> None:
    for index, mistake in enumerate(course):
        kind = mistake.board.kind
        if headed and (not index or kind != course[index - 1].board.kind):
            heading(ui, column, say(f"{kind}.name"))
        spec = Button(mistake.name, partial(study, shell, course, index), "bug")
        list_row(ui, column.take(52, theme.GAP), spec)


class MistakeList:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scroll = Scroll()
        # Last puzzle first: its first mistake is the one that most programs have.
        self._course = [mistake for kind in reversed(KINDS) for mistake in mistakes(kind)]

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, say("menu.mistakes")) as column:
            prose(ui, column, say("lesson.about"), theme.MUTED)
            list_mistakes(ui, self._shell, column, self._course, headed=True)
            column.take(10)
            prose(ui, column, say("lesson.own_program"), theme.MUTED)
