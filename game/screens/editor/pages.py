"""The pages that lie over the editor: a puzzle's own, and the board's title and note."""

from functools import partial

from game.core.message import say
from game.engine.saves.drafts import DraftVersion
from game.engine.saves.file import LONGEST_WORDS
from game.rules.board import Board
from game.screens.editor.draft import OpenDraft
from game.screens.scrolling_page import ScrollingPage, heading, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.editing import EditorPage
from game.ui.fields import text_field
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_row


class PageScreen(ScrollingPage):
    def __init__(self, shell: Shell, draft: OpenDraft, content: EditorPage[Board]) -> None:
        super().__init__(shell)
        self.title = content.title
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


class WordsScreen(ScrollingPage):
    def __init__(self, shell: Shell, draft: OpenDraft) -> None:
        super().__init__(shell)
        self.title = say("editor.words")
        self._draft = draft
        self._typed: DraftVersion | None = None  # the draft as the last key left it

    def draw_content(self, ui: Surface, column: Column) -> None:
        now = self._draft.draft.now
        for name, text, change in (
            (say("editor.title"), now.title, partial(self._write, note=now.note)),
            (say("editor.note"), now.note, partial(self._write, now.title)),
        ):
            heading(ui, column, name)
            text_field(ui, column.take(48, 8), name, text, change)
        prose(ui, column, say("editor.words_about"), theme.MUTED)
        done = Button(say("play.done"), self._shell.navigation.back, "check", ("enter",))
        button(ui, column.take(48), done._replace(look="primary"))

    def _write(self, title: str, note: str) -> None:
        """All that is typed in one visit is one step to undo."""
        now = self._draft.draft.now
        step = now._replace(title=title[:LONGEST_WORDS], note=note[:LONGEST_WORDS])
        if step != now:
            self._draft.change(step, amend=now == self._typed)
            self._typed = step
