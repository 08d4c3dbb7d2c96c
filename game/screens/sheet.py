"""A screen that is a few words and a list of things to do."""

from collections.abc import Sequence

from game.core.message import Words
from game.screens.chrome import page, prose
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, list_row


class Sheet(Screen):
    def __init__(
        self, shell: Shell, title: Words, buttons: Sequence[Button], text: Sequence[Words] = ()
    ) -> None:
        self._shell, self._title, self._buttons, self._text = shell, title, buttons, text
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        with page(ui, self._shell, self._scroll, self._title) as column:
            for spec in self._buttons:
                list_row(ui, column.take(52, theme.GAP), spec)
            column.take(10)
            for words in self._text:
                prose(ui, column, words, theme.MUTED)
