"""What a player can send to somebody: a board, a challenge, or a day's results."""

import re
from functools import partial

from game.boards import share
from game.boards.level import Level
from game.boards.writer import write_level
from game.core.message import Message, say
from game.engine import calendar
from game.engine.grade import MOST_STARS, Help
from game.engine.saves.games import DAILY
from game.engine.saves.progress import COSTLY, FIRST_TRY, LATER_TRY
from game.engine.session import Session
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.level_info import LevelInfo
from game.screens.scrolling_page import ButtonList
from game.screens.shell import Shell
from game.ui.widgets import Button

SQUARES = {FIRST_TRY: "🟩", LATER_TRY: "🟨", COSTLY: "🟥"}


def link_to(shell: Shell, address: str) -> str:
    """Where the game has no public site, the address alone, which can be pasted into it."""
    site = shell.host.public_address()
    return share.link(site, address) if site else address


def copy_board(shell: Shell, level: Level) -> None:
    done = "options.link_copied" if shell.host.public_address() else "options.code_copied"
    shell.copy(link_to(shell, share.encode(level)), say(done))


def copy_challenge(shell: Shell, level: Level, result: Message) -> None:
    link = link_to(shell, f"{addresses.GHOST}-{share.encode(level)}")
    words = say("ghost.message", puzzle=say(f"{level.board.kind}.name"), result=result)
    shell.copy(f"{shell.catalogue.spell(words)}\n{link}", say("ghost.copied"))


def copy_day(shell: Shell, day: str) -> None:
    """The best finish of each puzzle. It gives away no move, and no result to aim for."""
    progress = shell.player.progress
    lines = [say("daily.card", number=calendar.number(day), date=day)]
    for kind in PUZZLES:
        result = progress.day(day, kind)
        stars = ("★" * result.stars).ljust(MOST_STARS, "☆") if result else "⬜"
        squares = "".join(SQUARES[mark] for mark in result.marks) if result else ""
        lines.append(say("daily.line", puzzle=say(f"{kind}.name"), stars=stars, squares=squares))
    if day == shell.host.today() and (streak := progress.streak(day)) > 1:
        lines.append(say("daily.streak", count=streak))
    links = [link_to(shell, addresses.under(addresses.DAILY, day))] * bool(
        shell.host.public_address()
    )
    text = [shell.catalogue.spell(line).strip() for line in lines]
    shell.copy("\n".join(text + links), say("play.result_copied"))


def file_name(level: Level) -> str:
    """Letters and digits of the title alone, after the puzzle's name: safe on any system."""
    words = re.findall(r"[^\W_]+", level.title.lower()[:40])
    return "-".join([level.board.kind, *(words or ["level"])]) + ".txt"


def board_buttons(shell: Shell, level: Level) -> list[Button]:
    what, bare = "link" if shell.host.public_address() else "code", level._replace(moves=())
    with_moves = Button(say(f"options.{what}_moves"), partial(copy_board, shell, level), "share")
    save = partial(shell.host.save_file, file_name(level), write_level(bare))
    return [
        Button(say(f"options.{what}"), partial(copy_board, shell, bare), "share"),
        *[with_moves] * bool(level.moves),
        Button(say("options.save"), save, "save"),
    ]


def sharing(shell: Shell, info: LevelInfo, session: Session) -> ButtonList:
    level = info.level._replace(moves=session.position.moves(), stated=None)
    buttons, finish, day = [], session.finish, info.origin.detail_if(DAILY)
    if shell.player.progress.day(day, level.board.kind):
        buttons.append(Button(say("play.copy_result"), partial(copy_day, shell, day), "daily"))
    won = finish and finish.help is not Help.GIVEN and finish.result != session.puzzle.loss
    if finish and won:
        challenge = partial(copy_challenge, shell, level, session.puzzle.amount(finish.result))
        buttons.append(Button(say("ghost.challenge"), challenge, "ghost"))
    buttons += board_buttons(shell, level)
    about = say("ghost.about" if won else "ghost.finish_first")
    return ButtonList(shell, say("options.share"), buttons, [about], closes=True)
