"""Makes the screen that an address names. `addresses.py` lists them.

Screens lead to each other by address, and so never import each other. Each is imported here when
it is first needed, which lets the page show its menu before the rest of the game has loaded.
"""

import re

from game.core.work import Work
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.menu import Menu, editor_choice, ways_to_open
from game.screens.screen import Screen
from game.screens.shell import Shell

LEVEL_LINK = r"\s*https?://[^\s#]*#([a-z]+/[0-9]+)\S*\s*"  # any other board's link holds its code


def screen_at(shell: Shell, address: str) -> Work[Screen | None]:
    """None if there is no such screen. A damaged share code is a `GameError`."""
    match address.split("/"):
        case [addresses.MENU]:
            return Menu(shell)
        case [addresses.MISTAKES, *rest]:
            from game.screens.mistakes.router import mistake_screen

            return (yield from mistake_screen(shell, rest))
        case [addresses.CHECK, *rest]:
            from game.screens.check.router import check_screen

            return check_screen(shell, rest)
        case [addresses.EDITOR, kind, *rest] if kind in PUZZLES:
            from game.screens.editor.router import editor_screen

            return editor_screen(shell, kind, rest)
        case [kind, addresses.NEW] if kind in PUZZLES:
            from game.screens.levels import difficulties

            return difficulties(shell, kind)
        case [name] if screen := simple_screen(shell, name):
            return screen
    from game.screens.board_router import board_screen

    return (yield from board_screen(shell, address))


def simple_screen(shell: Shell, name: str) -> Screen | None:
    if name == addresses.OPEN:
        return ways_to_open(shell)
    if name == addresses.EDITOR:
        return editor_choice(shell)
    if name in PUZZLES:
        from game.screens.levels import Levels

        return Levels(shell, name)
    if name == addresses.DAILY:
        from game.screens.daily import Daily

        return Daily(shell)
    if name == addresses.RECENT:
        from game.screens.recent import Recent

        return Recent(shell)
    if name == addresses.SETTINGS:
        from game.screens.settings import SettingsScreen

        return SettingsScreen(shell)
    if name == addresses.PROGRESS:
        from game.screens.backup import backup_sheet

        return backup_sheet(shell)
    if name == addresses.PASTE:
        from game.screens.paste import PasteScreen

        return PasteScreen(shell, lambda text: open_anything(shell, text))
    if name in (addresses.HELP, addresses.KEYS):
        from game.screens.guide import HowToPlay, Keys

        return HowToPlay(shell) if name == addresses.HELP else Keys(shell)
    return None


def open_anything(shell: Shell, content: bytes | str, name: str = "", watch: bool = False) -> None:
    """Whatever has been chosen, dropped or pasted."""
    from game.engine.saves.backup import is_backup
    from game.screens.backup import import_progress
    from game.screens.opening import open_content

    navigation, opened = shell.navigation, shell.navigation.top
    if opened.address == addresses.PASTE:  # it stands in for a paste on the screen beneath
        navigation.back()
    screen = navigation.top.screen
    if is_backup(content):
        import_progress(shell, content)
    elif isinstance(content, str) and (link := re.fullmatch(LEVEL_LINK, content)):
        navigation.open(link[1])
    elif not (screen and screen.take(content, name)):
        navigation.put_back(opened)  # so that a faulty board can be mended there
        open_content(shell, content, name, watch)


def open_program(shell: Shell, content: bytes, name: str, again: bool) -> None:
    """One that has been saved `again` waits for the player to come back to it."""
    if again and not content.strip():  # an editor may empty a file on the way to writing it
        return
    shell.checkup.open(content, name)
    if not again:
        navigation = shell.navigation
        navigation.open(next(filter(addresses.is_check, navigation.trail), addresses.CHECK))


def preloading() -> Work[None]:
    """What a first game needs, a piece at a time, so that opening it causes no hitch."""
    yield
    import game.screens.opening

    yield
    import game.boards.grouping

    yield
    import game.boards.markup

    for parts in PUZZLES.values():
        yield
        _ = parts.puzzle
        yield
        _ = parts.view
    yield
    import game.screens.stage.stage

    yield
    import game.screens.board_router
