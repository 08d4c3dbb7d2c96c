"""Makes the screens whose address starts with `check`."""

from collections.abc import Sequence

from game.problems import KINDS
from game.screens import addresses
from game.screens.check import sheets
from game.screens.check.screen import CheckScreen
from game.screens.screen import Screen
from game.screens.shell import Shell


def check_screen(shell: Shell, parts: Sequence[str]) -> Screen | None:
    kind = parts[0] if parts and parts[0] in KINDS else None
    match parts[bool(kind) :]:
        case []:
            # A link to `check/KIND` has `check` beneath it, which would be the same screen twice.
            shell.navigation.correct(addresses.CHECK)
            shell.navigation.correct(addresses.check(kind))
            return CheckScreen(shell, kind)
        case [addresses.PUZZLE]:
            return sheets.puzzles(shell, kind)
        case [addresses.LANGUAGE]:
            return sheets.languages(shell)
        case [addresses.EXAMPLES]:
            return sheets.example_list(shell)
        case [addresses.EARLIER]:
            return sheets.Earlier(shell)
        case [addresses.MORE]:
            return sheets.more(shell)
        case [addresses.WHY]:
            return sheets.Why(shell)
    return None
