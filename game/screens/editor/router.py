"""Makes the screens whose address starts with `editor/KIND`."""

import re
from collections.abc import Sequence

from game.core.message import GameError, say
from game.screens import addresses
from game.screens.editor.draft import OpenDraft
from game.screens.editor.page import PageScreen
from game.screens.editor.screen import Editor
from game.screens.editor.words import WordsScreen
from game.screens.options import Options, exports
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.ui.widgets import Button


def editor_screen(shell: Shell, kind: str, rest: Sequence[str]) -> Screen | None:
    draft = OpenDraft(shell, kind)
    match rest:
        case []:
            return Editor(shell, draft)
        case [addresses.WORDS]:
            return WordsScreen(shell, draft)
        case [addresses.MORE]:
            return editor_options(shell, draft)
        case [part] if found := re.fullmatch(r"([a-z]+)(?:-([0-9]{1,4}))?", part):
            picture, cell = draft.editing.picture(draft.lines), int(found[2] or 0)
            for page in draft.editing.pages:
                if page.slug == found[1]:
                    return PageScreen(shell, draft, page(picture, cell))
    return None


def editor_options(shell: Shell, draft: OpenDraft) -> Screen:
    try:
        ways_out = exports(shell, draft.level())
    except GameError:  # it is no board yet
        ways_out = []
    words = shell.link_under(say("editor.words"), addresses.WORDS, "edit")
    return Options(shell, [words, *ways_out, Button(say("editor.clear"), draft.clear, "erase")])
