"""The ways in which a board comes to be played."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.boards import share
from game.boards.level import Level, Pack, plain
from game.boards.reader import reading
from game.core.message import GameError, Message, say
from game.core.work import Work
from game.engine import calendar
from game.engine.jobs import Job
from game.engine.saves.backup import FILE_NAME
from game.engine.saves.games import DAILY, FILE, LEVEL, NEW, NO_ORIGIN, PACK, Origin, SavedGame
from game.engine.session import Session
from game.puzzles import PUZZLES, puzzle_of
from game.rules.board import Board
from game.screens import addresses, level_info
from game.screens.level_info import LevelInfo
from game.screens.shell import Shell

IN_PLACE = -1  # as `keeping`: the board takes the place of the top screen
HARMLESS_WARNINGS = (
    "boards.skipped",
    "boards.commented",
)  # any web page or program causes these


def session_of(shell: Shell, info: LevelInfo, moves: tuple[int, ...] = ()) -> Work[Session]:
    """The game on a board, which becomes the most recent. It follows a share code's moves."""
    # A campaign's words are not saved, since a later release may change them. An untitled level
    # or board of a pack keeps any title and note that the player has given it.
    level = info.level._replace(title="", note="") if info.in_campaign else info.level
    untitled = info.origin.source in (LEVEL, PACK) and not (level.title or level.note)
    shell.player.games.add(level, info.origin.as_text(), keep_words=untitled)
    session = yield from shell.player.session(level.board)
    if moves and not (yield from session.follow(moves)):
        shell.notices.warn(say("play.illegal_moves", count=session.position.depth))
    return session


def as_saved(shell: Shell, level: Level) -> LevelInfo:
    """A share code has no note and only the start of a title, but the saved game has them all."""
    saved = shell.player.games.get(level.board)
    if not saved or not plain(saved.title).startswith(level.title):
        return level_info.of_level(shell, level)
    origin = Origin.read(saved.origin)
    whole = Level(level.board, saved.title, saved.note, saved.stated)
    return level_info.of_level(
        shell, whole, NO_ORIGIN if origin.source in (LEVEL, PACK) else origin
    )


def opening_game(
    shell: Shell, info: LevelInfo, keeping: int | None = None, moves: tuple[int, ...] = ()
) -> Work[None]:
    if info.level.board.kind in PUZZLES:
        yield from session_of(shell, info, moves)
    shell.navigation.open(info.address, keeping)
    shell.navigation.top.screen = None  # one that was open already may have other words


def play(shell: Shell, info: LevelInfo, keeping: int | None = None) -> None:
    shell.task.start(say("open.opening"), opening_game(shell, info, keeping))


def play_level(shell: Shell, kind: str, index: int, keeping: int | None = None) -> None:
    play(shell, level_info.of_campaign(shell, kind, index), keeping)


def info_of_saved(shell: Shell, key: str, saved: SavedGame) -> LevelInfo | None:
    """As it was last opened. None if somebody has spoilt the save."""
    origin = Origin.read(saved.origin)
    try:
        level = saved.level(key)
    except GameError:
        return None
    info = level_info.of_level(
        shell, Level(level.board) if origin.source == LEVEL else level, origin
    )
    return info._replace(address=origin.detail_if(PACK) or info.address)


def open_content(shell: Shell, content: bytes | str, name: str, watch: bool) -> None:
    """A level file, pasted text, a share code or a link."""
    *_, asked_at = (it for it in shell.navigation.trail if it != addresses.PASTE)

    def opening() -> Work[None]:
        try:
            levels, warnings = yield from reading(content)
        except GameError:
            if asked_at == addresses.PROGRESS:
                raise GameError(say("backup.not_progress", name=FILE_NAME)) from None
            raise
        start = yield from first_playable(level.board for level in levels)
        chosen = level = levels[start]
        saved = shell.player.games.get(level.board)
        if saved and not (level.title or level.note):  # a bare copy of a board keeps its words
            level = level._replace(title=saved.title, note=saved.note)
        info = level_info.of_level(shell, level, Origin(FILE, name) if name else NO_ORIGIN)
        if len(levels) > 1:
            id = yield from shell.player.packs.add(Pack(levels), name)
            for index, level in enumerate(levels):
                if (
                    index != start
                    and level.moves
                    and (other := level_info.of_pack(shell, id, index))
                ):
                    yield from session_of(shell, other, level.moves)
            info = level_info.of_pack(shell, id, start) or info
            if name and not (watch or chosen.moves):  # a paste is to be played, and a file is a set
                shell.navigation.open(addresses.pack(id), to_keep(shell.navigation.trail))
                shell.navigation.top.screen = None
                return tell_found(shell, len(levels), 0, warnings)
        yield from opening_game(shell, info, to_keep(shell.navigation.trail), chosen.moves)
        tell_found(shell, len(levels), start, warnings)
        if watch and chosen.board.kind in PUZZLES:
            shell.navigation.open_under(addresses.WATCH)

    shell.task.start(say("open.reading"), opening())


def first_playable(boards: Iterable[Board]) -> Work[int]:
    """The index of the first with a move to make, or 0. A judge's first sample often has none."""
    for index, board in enumerate(boards):
        puzzle = puzzle_of(board.kind) if board.kind in PUZZLES else None
        if not puzzle or not puzzle.is_over(puzzle.opening(board)):
            return index
        yield
    return 0


def to_keep(trail: Sequence[str]) -> int:
    """How many screens stay under a pasted board. It replaces any that was pasted before."""
    passing = (
        it == addresses.PASTE or it.startswith((share.PREFIX, addresses.PACK)) for it in trail
    )
    return next((index for index, passes in enumerate(passing) if passes), len(trail))


def tell_found(shell: Shell, count: int, start: int, warnings: Sequence[Message]) -> None:
    shell.notices.allow_again("boards.stated")
    if any(warning.key not in HARMLESS_WARNINGS for warning in warnings):
        shell.notices.warn(*warnings)
    elif start or warnings:  # otherwise the header says it all
        passed_over = [say("open.first_playable")] if start else []
        shell.notices.remark(say("open.found", count=count), *passed_over, *warnings)


def generate(shell: Shell, kind: str, difficulty: str) -> None:
    """In place of the screen that asked, so that puzzles do not pile up."""

    def generating() -> Work[None]:
        board = yield from PUZZLES[kind].generator.generate(shell.host.fresh_seed(), difficulty)
        info = level_info.of_level(shell, Level(board), Origin(NEW, difficulty))
        yield from opening_game(shell, info, IN_PLACE)

    shell.task.start(say("levels.searching"), generating())


@cache
def daily_board(kind: str, date: str) -> Job[Board]:
    return Job(PUZZLES[kind].generator.daily(date))


def as_daily(shell: Shell, info: LevelInfo) -> Work[LevelInfo]:
    """Today's puzzle is known as such, though it has come by a link, a paste or a file."""
    board, today = info.level.board, shell.host.today()
    may_be = info.origin.source in (NO_ORIGIN.source, FILE)
    sides = PUZZLES[board.kind].generator.usual_sides[calendar.difficulty(today)]
    if not (may_be and board.side in sides):
        return info
    if board != (yield from daily_board(board.kind, today).wait()):
        return info
    return level_info.of_level(shell, info.level, Origin(DAILY, today))


def daily(shell: Shell, kind: str, date: str, keeping: int | None = None) -> None:
    def generating() -> Work[None]:
        board = yield from daily_board(kind, date).wait()
        info = level_info.of_level(shell, Level(board), Origin(DAILY, date))
        yield from opening_game(shell, info, keeping)

    shell.task.start(say("levels.searching"), generating())
