"""Screens that are a title over a scrolling column."""

from abc import abstractmethod
from collections.abc import Sequence

from game.core.message import Words
from game.screens.chrome import draw_header, header_height, prose, safe_area
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, list_row


class ScrollingPage(Screen):
    width = 560

    def __init__(self, shell: Shell, title: Words, subtitle: Words = "") -> None:
        self._shell, self._title, self._subtitle = shell, title, subtitle
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        area = safe_area(ui)
        header, body = area.centred(self.width, area.height).cut_top(header_height(ui), 8)
        draw_header(ui, header, self._shell, self._title, self._subtitle)
        ui.status.append(self._title)
        window = body.inset(2, 0)._replace(height=ui.bounds.bottom - body.y)
        with self._scroll.column(ui, window) as column:
            column.take(4)
            self.draw_content(ui, column)
            column.take(12)

    @abstractmethod
    def draw_content(self, ui: Surface, column: Column) -> None: ...


class Sheet(ScrollingPage):
    """A list of things to do, over a few words."""

    def __init__(
        self, shell: Shell, title: Words, buttons: Sequence[Button], text: Sequence[Words] = ()
    ) -> None:
        super().__init__(shell, title)
        self._buttons, self._text = buttons, text

    def buttons(self, ui: Surface) -> Sequence[Button]:
        return self._buttons

    def draw_content(self, ui: Surface, column: Column) -> None:
        for spec in self.buttons(ui):
            list_row(ui, column.take(52, theme.GAP), spec)
        column.take(10)
        for words in self._text:
            prose(ui, column, words, theme.MUTED)
