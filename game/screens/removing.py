"""Removing a row of a list, in two presses. The second is made elsewhere than the first, so that a
double click is harmless."""

from functools import partial

from game.core.message import Words, say
from game.ui import theme
from game.ui.controls import Action
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, button


class Removing:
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
