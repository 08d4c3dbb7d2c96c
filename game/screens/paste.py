"""A field to paste into, for where the browser will not let the game read the clipboard."""

from collections.abc import Callable

from game.core.message import say
from game.screens.chrome import prose
from game.screens.sheet import ScrollingPage
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, text_area


class PasteScreen(ScrollingPage):
    def __init__(self, shell: Shell, open: Callable[[str], object]) -> None:
        super().__init__(shell, say("paste.title"))
        self._open = open
        self._text = ""

    def draw_content(self, ui: Surface, column: Column) -> None:
        prose(ui, column, say("paste.how"), theme.MUTED)
        # Short enough that the button stays above a phone's keyboard.
        text_area(ui, column.take(132, theme.GAP), say("paste.field"), self._text, self._write)
        spec = Button(say("paste.open"), lambda: self._open(self._text), "open", look="primary")
        button(ui, column.take(48), spec._replace(enabled=bool(self._text.strip())))
        ui.status.append(say("paste.how"))

    def _write(self, text: str) -> None:
        self._text = text
