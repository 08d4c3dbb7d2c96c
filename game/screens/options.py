"""What can be done with a board besides playing it: sharing, saving, editing, checking."""

import re
from functools import partial

from game.boards import share
from game.boards.level import Level
from game.boards.writer import write, write_level
from game.core.message import say
from game.engine.session import Session
from game.puzzles import PUZZLES
from game.screens import addresses, level_info
from game.screens.editor.draft import edit_level
from game.screens.level_info import LevelInfo
from game.screens.screen import Screen
from game.screens.scrolling_page import ButtonList
from game.screens.shell import Shell
from game.ui.surface import Surface
from game.ui.widgets import Button


def copy_share(shell: Shell, level: Level) -> None:
    code, address = share.encode(level), shell.host.public_address()
    if address:
        shell.copy(share.link(address, code), say("options.link_copied"))
    else:
        shell.copy(code, say("options.code_copied"))


def file_name(level: Level) -> str:
    """Letters and digits of the title alone, after the puzzle's name: safe on any system."""
    words = re.findall(r"[^\W_]+", level.title.lower()[:40])
    return "-".join([level.board.kind, *(words or ["level"])]) + ".txt"


def exports(shell: Shell, level: Level, address: str = "") -> list[Button]:
    what = "link" if shell.host.public_address() else "code"
    bare = level._replace(moves=())
    buttons = [Button(say(f"options.{what}"), partial(copy_share, shell, bare), "share")]
    if level.moves:
        with_moves = partial(copy_share, shell, level)
        buttons.append(Button(say(f"options.{what}_moves"), with_moves, "share"))
    copy = partial(shell.copy, write(level.board), say("options.board_copied"))
    save = partial(shell.host.save_file, file_name(level), write_level(bare))
    address = address or level_info.of_level(shell, level).address
    check = partial(shell.navigation.open, addresses.under(address, addresses.ANSWER))
    return [
        *buttons,
        Button(say("options.copy"), copy, "copy"),
        Button(say("options.save"), save, "save"),
        Button(say("options.diagnose"), check, "bug"),
    ]


class Options(ButtonList):
    """The list behind More. It starts with what the screen `beneath` has no room for."""

    def __init__(self, shell: Shell, buttons: list[Button], beneath: Screen | None = None) -> None:
        everywhere = [
            shell.link(say("menu.how_to_play"), addresses.HELP, "help"),
            shell.link(say("keys.title"), addresses.KEYS, "keys"),
            shell.link(say("menu.settings"), addresses.SETTINGS, "settings"),
        ]
        super().__init__(shell, say("stage.more"), buttons + everywhere)
        self._beneath = beneath

    def buttons(self, ui: Surface) -> list[Button]:
        buttons = [*(self._beneath.options(ui) if self._beneath else []), *self._buttons]
        back_and = self._shell.navigation.back_and
        return [it._replace(action=partial(back_and, it.action)) for it in buttons]


def open_in_pack(shell: Shell, info: LevelInfo, address: str) -> None:
    """Open another board of a pack in place of this one, and of all that lies over it."""
    trail = shell.navigation.trail
    shell.navigation.open(address, trail.index(info.address) if info.address in trail else None)


def pack_buttons(shell: Shell, info: LevelInfo) -> list[Button]:
    previous, following = info.previous, info.following
    if not (previous or following):
        return []
    back, on = (partial(open_in_pack, shell, info, address) for address in (previous, following))
    return [
        Button(say("play.previous"), back, "step-back", ("pageup",), bool(previous)),
        Button(say("play.following"), on, "step", ("pagedown",), bool(following)),
    ]


def code_button(shell: Shell, info: LevelInfo) -> list[Button]:
    """Or no button, for a game with no code to show."""
    link = shell.link(
        say("learn.step_through"), addresses.under(info.address, addresses.CODE), "code", "c"
    )
    return [link._replace(guarded=True)] * PUZZLES[info.level.board.kind].view.has_walkthrough


def game_options(shell: Shell, info: LevelInfo, session: Session) -> ButtonList:
    level = info.level._replace(moves=session.position.moves(), stated=None)
    # A campaign's words are in one language, and stop being true at the first edit.
    own = level._replace(title="", note="") if info.in_campaign else level
    lines = partial(shell.navigation.open, addresses.under(info.address, addresses.LINES))

    buttons = [
        *(button for button in pack_buttons(shell, info) if button.enabled),
        *[Button(say("lines.title"), lines, "tree")] * bool(session.start.children),
        *code_button(shell, info),
        *exports(shell, level, info.address),
        Button(say("options.edit"), partial(edit_level, shell, own), "edit"),
    ]
    return Options(shell, buttons, shell.navigation.beneath)
