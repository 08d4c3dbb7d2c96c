"""The ways in which a board comes to be played."""

from game.boards.level import Level
from game.boards.reader import reading
from game.boards.words import plain
from game.core.message import GameError, say
from game.core.work import Work
from game.engine.saves.games import SavedGame
from game.engine.session import Session
from game.puzzles import PUZZLES
from game.screens import addresses, listing
from game.screens.listing import DAILY, FILE, NEW, NO_ORIGIN, PACK, Listing, Origin
from game.screens.shell import Shell

KEEP_MENU, REPLACE_TOP = 1, -1  # how much of the trail stays under a board


def session_of(shell: Shell, listed: Listing, moves: tuple[int, ...] = ()) -> Work[Session]:
    """The game on a board, which becomes the most recent. It follows a share code's moves."""
    # The words of a campaign's level are not saved, since a later release may change them.
    level = listed.level._replace(title="", note="") if listed.in_campaign else listed.level
    shell.player.games.add(level, listed.origin.spelled)
    session = yield from shell.player.session(level.board)
    if moves and not (yield from session.follow(moves)):
        shell.notices.warn(say("play.illegal_moves", count=session.position.depth))
    return session


def as_saved(shell: Shell, level: Level) -> Listing:
    """A share code has no note and only the start of a title, but the saved game has them all."""
    saved = shell.player.games.get(level.board)
    if not saved or not plain(saved.title).startswith(level.title):
        return listing.of_level(shell, level)
    origin = Origin.read(saved.origin)
    whole = Level(level.board, saved.title, saved.note, saved.stated)
    return listing.of_level(shell, whole, NO_ORIGIN if origin.how == PACK else origin)


def entering(
    shell: Shell, listed: Listing, keeping: int | None = None, moves: tuple[int, ...] = ()
) -> Work[None]:
    """A game that is over starts again, unless its result has a try for three stars to offer."""
    session = yield from session_of(shell, listed, moves)
    if session.finish and not session.helped and not moves:
        session.restart()
    shell.navigation.open(listed.address, keeping)


def play(shell: Shell, listed: Listing, keeping: int | None = None) -> None:
    shell.task.start(say("open.opening"), entering(shell, listed, keeping))


def play_level(shell: Shell, kind: str, index: int, keeping: int | None = None) -> None:
    play(shell, listing.of_campaign(shell, kind, index), keeping)


def resume(shell: Shell, key: str, saved: SavedGame) -> None:
    origin = Origin.read(saved.origin)
    try:
        address = origin.of(PACK) or listing.of_level(shell, saved.level(key), origin).address
    except GameError as error:
        shell.notices.refuse(error.message)
    else:
        shell.navigation.open(address)


def open_content(shell: Shell, content: bytes | str, name: str, watch: bool) -> None:
    """A level file, pasted text, a share code or a link."""

    def opening() -> Work[None]:
        pack = yield from reading(content)
        first, *others = pack.levels
        listed = listing.of_level(shell, first, Origin(FILE, name) if name else NO_ORIGIN)
        if others:
            id = yield from shell.player.packs.add(pack, name)
            for index, level in enumerate(others, start=1):
                if level.moves and (other := listing.of_pack(shell, id, index)):
                    yield from session_of(shell, other, level.moves)
            listed = listing.of_pack(shell, id, 0) or listed
        yield from entering(shell, listed, KEEP_MENU, first.moves)
        shell.notices.allow_again("boards.stated")
        shell.notices.warn(*pack.warnings)
        if watch:
            shell.navigation.open_under(addresses.WATCH)

    shell.task.start(say("open.reading"), opening())


def generate(shell: Shell, kind: str, difficulty: str) -> None:
    """In place of the screen that asked, so that puzzles do not pile up."""

    def generating() -> Work[None]:
        board = yield from PUZZLES[kind].generator.generate(shell.host.fresh_seed(), difficulty)
        listed = listing.of_level(shell, Level(board), Origin(NEW, difficulty))
        yield from entering(shell, listed, REPLACE_TOP)

    shell.task.start(say("levels.searching"), generating())


def daily(shell: Shell, kind: str) -> None:
    """It opens as it was left, since a finished one has a result to copy."""

    def generating() -> Work[None]:
        today = shell.host.today()
        board = yield from PUZZLES[kind].generator.daily(today)
        listed = listing.of_level(shell, Level(board), Origin(DAILY, today))
        yield from session_of(shell, listed)
        shell.navigation.open(listed.address)

    shell.task.start(say("levels.searching"), generating())
