"""Giving a board a title and a note."""

from functools import partial

from game.core.message import say
from game.engine.draft import Version
from game.engine.saves.checks import LONGEST_WORDS
from game.screens.chrome import heading, prose
from game.screens.editor.draft import OpenDraft
from game.screens.sheet import ScrollingPage
from game.screens.shell import Shell
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, text_field


class WordsScreen(ScrollingPage):
    def __init__(self, shell: Shell, draft: OpenDraft) -> None:
        super().__init__(shell, say("editor.words"))
        self._draft = draft
        self._typed: Version | None = None  # the draft as the last key left it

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
