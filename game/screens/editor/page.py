"""One of a puzzle's own pages of the editor."""

from functools import partial

from game.core.message import say
from game.rules.board import Board
from game.screens.chrome import page, prose
from game.screens.editor.draft import OpenDraft
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.editing import Page
from game.ui.scroll import Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row


class PageScreen(Screen):
    def __init__(self, shell: Shell, draft: OpenDraft, content: Page[Board]) -> None:
        self._shell, self._draft, self._content, self._scroll = shell, draft, content, Scroll()

    def draw(self, ui: Surface) -> None:
        draft, content = self._draft, self._content
        with page(ui, self._shell, self._scroll, content.title) as column:
            content.draw(ui, column, draft.editing.picture(draft.lines), draft.edit)
            done = Button(say("play.done"), self._shell.navigation.back, "check", ("enter",))
            prose(ui, column, content.about, theme.MUTED)
            button_row(ui, column.take(48), [*history(draft), done._replace(look="primary")])


def history(draft: OpenDraft) -> list[Button]:
    (steps, now), (undo, redo) = draft.draft, (partial(draft.move, step) for step in (-1, 1))
    return [
        Button(say("play.undo"), undo, "undo", ("z",), now > 0),
        Button(say("play.redo"), redo, "redo", ("y",), now + 1 < len(steps)),
    ]
