"""The ways in which a board comes to be played."""

from game.boards.level import Level
from game.boards.reader import reading
from game.boards.words import plain
from game.core.message import GameError, say
from game.core.work import Work
from game.engine.origin import DAILY, FILE, LEVEL, NEW, NO_ORIGIN, PACK, Origin
from game.engine.saves.games import SavedGame
from game.engine.session import Session
from game.puzzles import PUZZLES
from game.screens import addresses, listing
from game.screens.listing import Listing
from game.screens.shell import Shell

OVER_THE_MENU, IN_PLACE = 1, -1  # how much of the trail stays under a board


def session_of(shell: Shell, listed: Listing, moves: tuple[int, ...] = ()) -> Work[Session]:
    """The game on a board, which becomes the most recent. It follows a share code's moves."""
    # A campaign's words are not saved, since a later release may change them. Nor does a board
    # with a home of its own take away any words that the player has given it.
    level = listed.level._replace(title="", note="") if listed.in_campaign else listed.level
    at_home = listed.origin.source in (LEVEL, PACK) and not (level.title or level.note)
    shell.player.games.add(level, listed.origin.as_text(), keep_words=at_home)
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
    return listing.of_level(shell, whole, NO_ORIGIN if origin.source in (LEVEL, PACK) else origin)


def opening_game(
    shell: Shell, listed: Listing, keeping: int | None = None, moves: tuple[int, ...] = ()
) -> Work[None]:
    """A game that is over starts again, unless its result has a try for three stars to offer."""
    session = yield from session_of(shell, listed, moves)
    if session.finish and not session.helped and not moves:
        session.restart()
    shell.navigation.open(listed.address, keeping)
    shell.navigation.top.screen = None  # one that was open already may have other words


def play(shell: Shell, listed: Listing, keeping: int | None = None) -> None:
    shell.task.start(say("open.opening"), opening_game(shell, listed, keeping))


def play_level(shell: Shell, kind: str, index: int, keeping: int | None = None) -> None:
    play(shell, listing.of_campaign(shell, kind, index), keeping)


def listing_of_saved(shell: Shell, key: str, saved: SavedGame) -> Listing | None:
    """As it was last opened. None if somebody has spoilt the save."""
    origin = Origin.read(saved.origin)
    try:
        level = saved.level(key)
    except GameError:
        return None
    listed = listing.of_level(
        shell, Level(level.board) if origin.source == LEVEL else level, origin
    )
    return listed._replace(address=origin.detail_if(PACK) or listed.address)


def open_content(shell: Shell, content: bytes | str, name: str, watch: bool) -> None:
    """A level file, pasted text, a share code or a link."""

    def opening() -> Work[None]:
        pack = yield from reading(content)
        first, *others = pack.levels
        saved, level = shell.player.games.get(first.board), first
        if saved and not (first.title or first.note):  # a bare copy of a board keeps its words
            level = first._replace(title=saved.title, note=saved.note)
        listed = listing.of_level(shell, level, Origin(FILE, name) if name else NO_ORIGIN)
        if others:
            id = yield from shell.player.packs.add(pack, name)
            for index, level in enumerate(others, start=1):
                if level.moves and (other := listing.of_pack(shell, id, index)):
                    yield from session_of(shell, other, level.moves)
            listed = listing.of_pack(shell, id, 0) or listed
        yield from opening_game(shell, listed, OVER_THE_MENU, first.moves)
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
        yield from opening_game(shell, listed, IN_PLACE)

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
