"""Makes the screen that an address names. `addresses.py` lists them.

Screens lead to each other by address, and so never import each other. The page shows its menu
before the rest of the game has loaded, so this module imports the rest only when it is called for.
"""

import re
from functools import partial
from typing import TYPE_CHECKING

from game.core.work import Work
from game.engine.saves.games import SavedGame
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.menu import Menu, editor_choice, the_rest, ways_to_open
from game.screens.screen import Screen
from game.screens.shell import Shell

if TYPE_CHECKING:
    from game.screens.check.program import ProgramCheck
    from game.screens.level_info import LevelInfo

MENU_PAGES = {
    addresses.MORE: the_rest,
    addresses.OPEN: ways_to_open,
    addresses.EDITOR: editor_choice,
}
SET_ADDRESS = re.compile(rf"{addresses.PACK}-[0-9a-f]+|{addresses.SET}-.*")


def screen_at(shell: Shell, address: str) -> Work[Screen | None]:
    """None if there is no such screen. A damaged share code is a `GameError`."""
    match address.split("/"):
        case [addresses.MENU]:
            return Menu(shell, partial(info_of_saved, shell), partial(play_level, shell))
        case [part] if part in MENU_PAGES:
            return MENU_PAGES[part](shell)
        case [addresses.MISTAKES, *rest]:
            from game.screens.mistakes.router import mistake_screen

            return (yield from mistake_screen(shell, rest))
        case [addresses.LEARN, *rest]:
            from game.screens.learn.menu import learn_screen

            return learn_screen(shell, rest)
        case [first, *rest] if SET_ADDRESS.fullmatch(first):
            from game.screens.sets import set_screen

            return (yield from set_screen(shell, first, rest))
        case [addresses.RUSH, *rest]:
            from game.screens.rush import rush_screen

            return (yield from rush_screen(shell, rest))
        case [addresses.CHECK, *rest]:
            from game.screens.check.router import check_screen, loading

            yield from loading()
            return check_screen(shell, rest)
        case [addresses.EDITOR, kind, *rest] if kind in PUZZLES:
            from game.screens.editor.screen import editor_screen

            return editor_screen(shell, kind, rest)
    from game.screens.page_router import page_at

    if page := page_at(shell, address):
        return page
    from game.screens.board_router import board_screen

    return (yield from board_screen(shell, address))


def info_of_saved(shell: Shell, key: str, saved: SavedGame) -> "LevelInfo | None":
    from game.screens import opening

    return opening.info_of_saved(shell, key, saved)


def play_level(shell: Shell, kind: str, index: int) -> None:
    from game.screens import opening

    opening.play_level(shell, kind, index)


def open_anything(shell: Shell, content: bytes | str, name: str, watch: bool) -> None:
    from game.screens import paste

    paste.open_anything(shell, content, name, watch)


def new_check(shell: Shell) -> "ProgramCheck":
    from game.screens.check.program import ProgramCheck

    return ProgramCheck(shell.host, shell.player.programs)


def preloading(shell: Shell) -> Work[None]:
    """What a first game needs, a piece at a time, so that opening it causes no hitch."""
    yield
    import game.boards.tokens

    yield
    import game.boards.pack

    yield
    import game.screens.opening

    for parts in PUZZLES.values():
        yield
        _ = parts.puzzle
        yield
        _ = parts.view
        yield
        _ = parts.generator  # it tells whether an opened board may be today's
    yield
    import game.screens.page_router

    yield
    import game.screens.stage.stage

    yield
    import game.screens.board_router

    for campaign in shell.campaigns.values():
        yield
        len(campaign.levels)
