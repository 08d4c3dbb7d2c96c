"""Screens that are a title over a scrolling column, and what goes in such a column."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.core.message import Words, say
from game.screens.chrome import draw_header, header_height, safe_area
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Action
from game.ui.geometry import Rect
from game.ui.ops import Colour, Font
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button, list_row


def heading(ui: Surface, column: Column, words: Words) -> None:
    ui.label(words, column.take(40, 2).inset(4, 0), theme.LEAD, font="display")
    ui.reading.append(words)


def prose(
    ui: Surface,
    column: Column,
    words: Words,
    colour: Colour = theme.INK,
    font: Font = "regular",
    size: float = theme.BODY,
    gap: float = 10,
) -> None:
    rect = column.take(ui.height_of(words, column.width - 8, size, font), gap)
    ui.paragraph(words, rect.inset(4, 0), size, colour, font)
    ui.reading.append(words)


class ScrollingPage(Screen):
    title: Words
    subtitle: Words = ""
    width = 560

    def __init__(self, shell: Shell) -> None:
        self._shell, self._scroll = shell, Scroll()

    def draw(self, ui: Surface) -> None:
        area = safe_area(ui)
        header, body = area.centred(self.width, area.height).cut_top(header_height(ui), 8)
        draw_header(ui, header, self._shell, self.title, self.subtitle)
        ui.status.append(self.title)
        window = body.inset(2, 0)._replace(height=ui.bounds.bottom - body.y)
        with self._scroll.column(ui, window) as column:
            column.take(4)
            self.draw_content(ui, column)
            column.take(12)

    @abstractmethod
    def draw_content(self, ui: Surface, column: Column) -> None: ...


class ButtonList(ScrollingPage):
    """A list of things to do, over a few words. One that `closes` is left before any is done."""

    def __init__(
        self,
        shell: Shell,
        title: Words,
        buttons: Sequence[Button],
        text: Sequence[Words] = (),
        closes: bool = False,
    ) -> None:
        super().__init__(shell)
        self.title = title
        self._buttons, self._text, self._closes = buttons, text, closes

    def buttons(self, ui: Surface) -> Sequence[Button]:
        return self._buttons

    def draw_content(self, ui: Surface, column: Column) -> None:
        for spec in self.buttons(ui):
            closing = spec._replace(action=partial(self._shell.navigation.back_and, spec.action))
            list_row(ui, column.take(52, theme.GAP), closing if self._closes else spec)
        column.take(10)
        for words in self._text:
            prose(ui, column, words, theme.MUTED)


class RemoveButtons:
    """A row is removed by two presses in different places, so a double click is harmless."""

    def __init__(self) -> None:
        self._asked = ""  # the id of the row whose Remove has been pressed once

    def cut(self, row: Rect, id: str) -> tuple[Rect, Rect]:
        """The room for the buttons, and the rest of the row."""
        return row.cut_right(150 if id == self._asked else theme.TOUCH, theme.GAP)

    def draw(self, ui: Surface, rect: Rect, id: str, title: Words, remove: Action) -> None:
        if asked := id == self._asked:
            sure, rect = rect.cut_left(rect.width - theme.TOUCH - 4, 4)
            button(ui, sure, Button(say("recent.really"), remove, look="primary"))
        name, icon = (say("recent.keep"), "close") if asked else (say("recent.remove"), "erase")
        ask = partial(setattr, self, "_asked", "" if asked else id)
        spec = Button(name, ask, icon, look="bare", id=f"{id}-remove", about=title)
        button(ui, rect, spec, labelled=False)
