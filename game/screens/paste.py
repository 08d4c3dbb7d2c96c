"""Where whatever is pasted, dropped or chosen goes: to the saves, a screen, or the reader."""

import re
from functools import partial

from game.core.message import say
from game.engine.saves import backup
from game.screens import addresses
from game.screens.opening import open_content
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.fields import text_area
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button

# Links that the reader must not take for a board. A challenge or a result may come with its words.
LINKS = re.compile(
    r"^\s*https?://[^\s#]*#((?!daily)[a-z]+/[0-9]+|rush)\S*\s*$"
    r"|^\s*(?:https?://[^\s#]*)?#?(set-[0-9a-f]*-SHK\S+)\s*$"
    r"|\b((?:ghost-|check/[a-z]+/)SHK\w*)"
    r"|#(daily/[0-9-]{10})"
)


def open_anything(shell: Shell, content: bytes | str, name: str = "", watch: bool = False) -> None:
    navigation, opened = shell.navigation, shell.navigation.top
    if opened.address == addresses.PASTE:  # it stands in for a paste on the screen beneath
        navigation.back()
    screen = navigation.top.screen
    if backup.is_backup(content):
        import_progress(shell, content)
    elif isinstance(content, str) and (link := LINKS.search(content)):
        navigation.open(next(filter(None, link.groups())))
    elif not (screen and screen.take(content, name)):
        navigation.put_back(opened)  # so that a faulty board can be mended there
        open_content(shell, content, name, watch)


def import_progress(shell: Shell, content: bytes | str) -> None:
    def stars() -> int:
        return sum(sum(shell.stars(kind)) for kind in shell.campaigns)

    before = stars()
    whole = backup.merge(content, shell.player.all_files())
    shell.player.refresh()
    shell.navigation.close_screens()
    shell.follow_preferences()
    shell.notices.tell(say("backup.imported", count=stars() - before))
    if not whole:
        shell.notices.warn(say("backup.partly"))


class PasteScreen(ScrollingPage):
    """For where the browser will not let the game read the clipboard."""

    title = say("paste.title")
    _text = ""

    def draw_content(self, ui: Surface, column: Column) -> None:
        prose(ui, column, say("paste.how"), theme.MUTED)
        # Short enough that the button stays above a phone's keyboard.
        write = partial(setattr, self, "_text")
        text_area(ui, column.take(132, theme.GAP), say("paste.field"), self._text, write)
        open = partial(open_anything, self._shell, self._text)
        spec = Button(say("paste.open"), open, "open", look="primary")
        button(ui, column.take(48), spec._replace(enabled=bool(self._text.strip())))
        ui.status.append(say("paste.how"))
