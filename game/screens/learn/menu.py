"""The list under Learn, and the screens at its addresses."""

from collections.abc import Sequence
from functools import partial

from game.core.message import Words, say
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens import addresses
from game.screens.learn.screen import CodeScreen
from game.screens.options import Options
from game.screens.screen import Screen
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Action, Control
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import button_face


def lessons() -> dict[str, str]:
    """The kind of each, by its name."""
    found = (
        (parts.walkthrough.lesson, kind)
        for kind, parts in PUZZLES.items()
        if parts.view.has_walkthrough
    )
    return {name: kind for name, kind in sorted(found) if name}


def learn_screen(shell: Shell, parts: Sequence[str]) -> Screen | None:
    if not parts:
        return Learn(shell)
    name, *rest = parts
    if name not in lessons():
        return None
    board = PUZZLES[lessons()[name]].walkthrough.lesson_board
    return code_screen(shell, board, say(f"learn.{name}"), rest, on_step=lambda: None)


def code_screen(
    shell: Shell, board: Board, title: Words, rest: Sequence[str], on_step: Action
) -> Screen | None:
    if not rest:
        return CodeScreen(shell, board, title, on_step)
    return Options(shell, [], shell.navigation.beneath) if rest == [addresses.MORE] else None


class Learn(ScrollingPage):
    title = say("learn.title")

    def draw_content(self, ui: Surface, column: Column) -> None:
        entries = [
            *((say(f"learn.{it}"), addresses.under(addresses.LEARN, it), it) for it in lessons()),
            (say("menu.mistakes"), addresses.MISTAKES, "bug"),
            (say("checkup.title"), addresses.CHECK, "code"),
        ]
        for name, address, icon in entries:
            open, about = partial(self._shell.navigation.open, address), say(f"learn.about.{icon}")
            control = Control(name.key, name, column.take(92, theme.GAP), open, description=about)
            rect, ink = button_face(ui, control)
            picture, words = rect.inset(theme.SPACE, 6).cut_left(40, theme.SPACE)
            ui.sprite(f"icon-{icon}", picture.centre, 40, theme.GOLD)
            title, under = words.cut_top(32)
            ui.label(name, title, theme.LEAD, ink, "display")
            ui.paragraph(about, under, theme.BODY, ink)
        column.take(theme.GAP)
        prose(ui, column, say("learn.any_board"), theme.MUTED)
