"""One of a puzzle's own pages of the editor."""

from functools import partial

from game.core.message import say
from game.rules.board import Board
from game.screens.chrome import prose
from game.screens.editor.draft import OpenDraft
from game.screens.sheet import ScrollingPage
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.editing import Page
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row


class PageScreen(ScrollingPage):
    def __init__(self, shell: Shell, draft: OpenDraft, content: Page[Board]) -> None:
        super().__init__(shell, content.title)
        self._draft, self._content = draft, content

    def draw_content(self, ui: Surface, column: Column) -> None:
        draft, content = self._draft, self._content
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
