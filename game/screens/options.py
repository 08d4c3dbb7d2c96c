"""What can be done with a board besides playing it: sharing, saving, editing, checking."""

import re
from functools import partial

from game.boards import share
from game.boards.level import Level
from game.boards.writer import write, write_level
from game.core.message import GameError, say
from game.play.game import Game
from game.screens import routes
from game.screens.sheet import Sheet
from game.screens.shell import Shell
from game.ui.controls import Action
from game.ui.widgets import Button


def then_back(shell: Shell, action: Action) -> Action:
    """The sheet closes, so that what follows happens over the board."""

    def act() -> None:
        shell.back()
        action()

    return act


def copy_share(shell: Shell, level: Level) -> None:
    try:
        code, address = share.encode(level), shell.host.public_address()
    except GameError as error:
        shell.notices.warn(error.message)
        return
    if address:
        shell.copy(share.link(address, code), say("options.link_copied"))
    else:
        shell.copy(code, say("options.code_copied"))


def file_name(level: Level) -> str:
    """Letters and digits of the title alone, after the puzzle's name: safe on any system."""
    words = re.findall(r"[^\W_]+", level.title.lower()[:40])
    return "-".join([level.board.kind, *(words or ["level"])]) + ".txt"


def exports(shell: Shell, level: Level) -> list[Button]:
    what = "link" if shell.host.public_address() else "code"
    bare = level._replace(moves=())
    buttons = [Button(say(f"options.{what}"), partial(copy_share, shell, bare), "share")]
    if level.moves:
        buttons += [
            Button(say(f"options.{what}_moves"), partial(copy_share, shell, level), "share")
        ]
    copy = partial(shell.copy, write(level.board), say("options.board_copied"))
    save = partial(shell.host.save_file, file_name(level), write_level(bare))
    check = partial(routes.diagnose, shell, level.board)
    return [
        *buttons,
        Button(say("options.copy"), copy, "copy"),
        Button(say("options.save"), save, "save"),
        Button(say("options.diagnose"), check, "bug"),
    ]


def options(shell: Shell, buttons: list[Button]) -> Sheet:
    buttons = [
        *buttons,
        Button(say("menu.how_to_play"), partial(routes.how_to_play, shell), "help"),
        Button(say("keys.title"), partial(routes.keys, shell), "keys"),
        Button(say("menu.settings"), partial(routes.settings, shell), "settings"),
    ]
    closing = [spec._replace(action=then_back(shell, spec.action)) for spec in buttons]
    return Sheet(shell, say("stage.more"), closing)


def leafing(shell: Shell, game: Game) -> list[Button]:
    """The way to the other boards of a file."""
    if not game.playlist.is_pack:
        return []
    previous, following = (partial(routes.leaf, shell, game, step) for step in (-1, 1))
    has_next = game.index + 1 < game.playlist.length
    return [
        Button(say("play.previous"), previous, "step-back", ("pageup",), game.index > 0),
        Button(say("play.following"), following, "step", ("pagedown",), has_next),
    ]


def game_options(shell: Shell, game: Game) -> Sheet:
    edit = Button(
        say("options.edit"), partial(routes.edit, shell, game.puzzle.kind, game.level), "edit"
    )
    return options(shell, [*leafing(shell, game), *exports(shell, game.level), edit])
