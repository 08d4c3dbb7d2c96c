"""The list behind More, and the tools for a board."""

from functools import partial

from game.boards.level import Level
from game.boards.writer import write
from game.core.message import say
from game.engine.session import Session
from game.puzzles import PUZZLES
from game.screens import addresses, level_info
from game.screens.editor.draft import edit_level
from game.screens.level_info import LevelInfo
from game.screens.screen import Screen
from game.screens.scrolling_page import ButtonList
from game.screens.sharing import board_buttons
from game.screens.shell import Shell
from game.ui.surface import Surface
from game.ui.widgets import Button


def program_buttons(shell: Shell, level: Level, address: str = "") -> list[Button]:
    address = address or level_info.of_level(shell, level).address
    copy = partial(shell.copy, write(level.board), say("options.board_copied"))
    return [
        shell.link(say("options.diagnose"), addresses.under(address, addresses.ANSWER), "bug"),
        Button(say("options.copy"), copy, "copy"),
    ]


def exports(shell: Shell, level: Level) -> list[Button]:
    """For a board that has no game."""
    return board_buttons(shell, level) + program_buttons(shell, level)


class Options(ButtonList):
    """The list behind More. It starts with what the screen `beneath` has no room for."""

    def __init__(self, shell: Shell, buttons: list[Button], beneath: Screen | None = None) -> None:
        everywhere = [
            shell.link(say("menu.how_to_play"), addresses.HELP, "help"),
            shell.link(say("menu.settings"), addresses.SETTINGS, "settings"),
        ]
        super().__init__(shell, say("stage.more"), buttons + everywhere, closes=True)
        self._beneath = beneath

    def buttons(self, ui: Surface) -> list[Button]:
        return [*(self._beneath.options(ui) if self._beneath else []), *self._buttons]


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
    def link(key: str, part: str, icon: str) -> Button:
        return shell.link(say(key), addresses.under(info.address, part), icon)

    buttons = []
    if shell.navigation.trail[-2:-1] == [info.address]:  # and not auto-play, which has its own
        buttons.append(link("lines.title", addresses.LINES, "tree"))
        if info.previous or info.following:
            pack = info.origin.detail.rpartition("-")[0]
            buttons.append(shell.link(say("options.pack"), pack, "open"))
    buttons += [
        link("options.share", addresses.SHARE, "share"),
        link("options.tools", addresses.TOOLS, "code"),
    ]
    return Options(shell, buttons, shell.navigation.beneath)


def tools(shell: Shell, info: LevelInfo, session: Session) -> ButtonList:
    level = info.level._replace(moves=session.position.moves(), stated=None)
    # A campaign's words are in one language, and stop being true at the first edit.
    own = level._replace(title="", note="") if info.in_campaign else level
    buttons = [
        *code_button(shell, info),
        *program_buttons(shell, level, info.address),
        Button(say("options.edit"), partial(edit_level, shell, own), "edit"),
    ]
    return ButtonList(shell, say("options.tools"), buttons, closes=True)
