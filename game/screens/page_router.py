"""The screens that have a fixed address, and need no board."""

from collections.abc import Callable

from game.engine import calendar
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.daily import Daily, Day
from game.screens.guide import HowToPlay, Keys
from game.screens.levels import Levels, difficulties
from game.screens.paste import PasteScreen
from game.screens.recent import Recent
from game.screens.screen import Screen
from game.screens.settings import SettingsScreen, backup_sheet
from game.screens.shell import Shell
from game.screens.statistics import Statistics

PAGES: dict[str, Callable[[Shell], Screen]] = {
    addresses.DAILY: Daily,
    addresses.HELP: HowToPlay,
    addresses.KEYS: Keys,
    addresses.PASTE: PasteScreen,
    addresses.PROGRESS: backup_sheet,
    addresses.RECENT: Recent,
    addresses.SETTINGS: SettingsScreen,
    addresses.STATISTICS: Statistics,
}


def page_at(shell: Shell, address: str) -> Screen | None:
    match address.split("/"):
        case [addresses.DAILY, day] if calendar.is_day(day):
            return Day(shell, day)
        case [kind] if kind in PUZZLES:
            return Levels(shell, kind)
        case [kind, addresses.NEW] if kind in PUZZLES:
            return difficulties(shell, kind)
    return PAGES[address](shell) if address in PAGES else None
