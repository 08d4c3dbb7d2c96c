"""Makes the screens whose address starts with a board."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.work import Work
from game.engine.session import Session
from game.problems import GAMES
from game.puzzles import PUZZLES
from game.screens import addresses, opening
from game.screens.level_info import LevelInfo
from game.screens.lines import Lines
from game.screens.links import keep_ghost, link_at
from game.screens.options import game_options, tools
from game.screens.play.screen import Play
from game.screens.review import ReviewScreen
from game.screens.screen import Screen
from game.screens.sharing import sharing
from game.screens.shell import Shell
from game.screens.steps import steps_screen
from game.screens.watch import Watch, WatchMode

PAGES: dict[str, Callable[[Shell, LevelInfo, Session], Screen]] = {
    addresses.MORE: game_options,
    addresses.SHARE: sharing,
    addresses.TOOLS: tools,
    addresses.LINES: Lines,
}


def board_screen(shell: Shell, address: str) -> Work[Screen | None]:
    if not (link := link_at(shell, address)):
        return None
    info, rest = link.info, address.removeprefix(link.written).split("/")[1:]
    address = "/".join([info.address, *rest])
    if info.level.board.kind not in GAMES:
        return steps_screen(shell, info, rest)
    if rest and rest[0].partition("-")[0] == addresses.ANSWER:
        from game.screens.mistakes.router import answer_screen

        shell.navigation.correct(address)
        return (yield from answer_screen(shell, info, rest))
    info = yield from opening.as_daily(shell, info)
    if link.ghost is not None:
        yield from keep_ghost(shell, info.level.board, link.ghost)
    session = yield from opening.session_of(shell, info, link.moves)
    # Now that its moves are saved they leave the address, or a reload would undo the player's own.
    shell.navigation.correct(address)
    shell.navigation.correct_beneath(link.written, info.address)
    if rest[:1] == [addresses.CODE] and PUZZLES[session.board.kind].view.has_walkthrough:
        from game.screens.learn.menu import code_screen

        return code_screen(
            shell, session.board, info.title, rest[1:], partial(shell.take_help, session)
        )
    return game_screen(shell, info, session, rest)


def game_screen(
    shell: Shell, info: LevelInfo, session: Session, rest: Sequence[str]
) -> Screen | None:
    """Where a game has moved on from what an address was about, its board is shown instead."""
    match [part.split("-") for part in rest]:
        case []:
            return Play(shell, info, session)
        case [[part]] if part in PAGES:
            return PAGES[part](shell, info, session)
        case [[addresses.WATCH]]:
            # It opens on whichever show ends in the judge's answer, from where the player is.
            show = WatchMode.BEST if session.puzzle.answer_is_best else WatchMode.ALGORITHM
            return Watch(
                shell, info, session, show, session.start if session.over else session.position
            )
        case [[addresses.REPLAY]]:
            return Watch(shell, info, session, WatchMode.LAST_MOVE, session.position)
        case [[addresses.GHOST]] if session.finish and shell.player.progress.ghost(session.board):
            return Watch(shell, info, session, WatchMode.GHOST, session.start)
        case [[addresses.REVIEW]] if session.finish:
            return ReviewScreen(shell, info, session)
        case [[addresses.WATCH, depth]] if depth in map(str, range(session.position.depth)):
            return Watch(
                shell, info, session, WatchMode.BETTER_LINE, session.position.history()[int(depth)]
            )
        case [[addresses.REVIEW | addresses.WATCH | addresses.GHOST, *_]]:
            shell.navigation.correct(info.address)
            return Play(shell, info, session)
    return None
