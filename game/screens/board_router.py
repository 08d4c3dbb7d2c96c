"""Makes the screens whose address starts with a board."""

import re
from collections.abc import Sequence

from game.boards import share
from game.core.work import Work
from game.engine.origin import PACK, Origin
from game.engine.session import Session
from game.screens import addresses, listing, opening
from game.screens.lines import Lines
from game.screens.listing import Listing
from game.screens.options import game_options
from game.screens.play.screen import Play
from game.screens.review import ReviewScreen
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.watch import Show, Watch

NUMBER = "[1-9][0-9]{0,5}"
BOARD = re.compile(
    rf"""(?: (?P<kind>[a-z]+) / (?P<level>{NUMBER})
          | {addresses.PACK} - (?P<pack>[0-9a-f]+) - (?P<number>{NUMBER})
          | (?P<code>{share.PREFIX}[0-9A-Za-z]*) [^/]*  # a chat may add a full stop to a link
         ) (?: / (?P<rest>.+) )?""",
    re.VERBOSE,
)


def board_screen(shell: Shell, address: str) -> Work[Screen | None]:
    if not (found := BOARD.fullmatch(address)):
        return None
    linked = share.decode(found["code"]) if found["code"] else None
    listed = opening.as_saved(shell, linked) if linked else listing_at(shell, found)
    if not listed:
        return None
    rest = found["rest"].split("/") if found["rest"] else []
    address = "/".join([listed.address, *rest])
    if rest and rest[0].partition("-")[0] == addresses.ANSWER:
        from game.screens.mistakes.router import answer_screen

        shell.navigation.correct(address)
        return (yield from answer_screen(shell, listed, rest))
    session = yield from opening.session_of(shell, listed, linked.moves if linked else ())
    # Now that its moves are saved they leave the address, or a reload would undo the player's own.
    shell.navigation.correct(address)
    if linked:
        shell.navigation.correct_beneath(found.string.partition("/")[0], listed.address)
    return game_screen(shell, listed, session, rest)


def listing_at(shell: Shell, found: re.Match[str]) -> Listing | None:
    if campaign := shell.campaigns.get(found["kind"]):
        index = int(found["level"]) - 1
        if index >= campaign.length:
            return None
        saved = shell.player.games.get(campaign.levels[index].board)
        return listing.of_campaign(shell, campaign.kind, index, saved.stated if saved else None)
    if not found["pack"]:
        return None
    index = int(found["number"]) - 1
    if listed := listing.of_pack(shell, found["pack"], index):
        return listed
    # The pack was too big to keep, but a board of it that was opened has a save of its own.
    origin = Origin(PACK, addresses.in_pack(found["pack"], index)).as_text()
    games = (it for it in shell.player.games.newest_first() if it[1].origin == origin)
    return next((listing.of_level(shell, saved.level(key)) for key, saved in games), None)


def game_screen(
    shell: Shell, listed: Listing, session: Session, rest: Sequence[str]
) -> Screen | None:
    """Where a game has moved on from what an address was about, its board is shown instead."""
    match [part.split("-") for part in rest]:
        case []:
            return Play(shell, listed, session)
        case [[addresses.MORE]]:
            return game_options(shell, listed, session)
        case [[addresses.LINES]]:
            return Lines(shell, listed, session)
        case [[addresses.WATCH]]:
            # It opens on whichever show ends in the judge's answer, from where the player is.
            show = Show.BEST if session.puzzle.answer_is_best else Show.ALGORITHM
            return Watch(
                shell, listed, session, show, session.start if session.over else session.position
            )
        case [[addresses.REPLAY]]:
            return Watch(shell, listed, session, Show.LAST_MOVE, session.position)
        case [[addresses.REVIEW]] if session.finish:
            return ReviewScreen(shell, listed, session)
        case [[addresses.WATCH, depth]] if depth in map(str, range(session.position.depth)):
            return Watch(
                shell, listed, session, Show.BETTER_LINE, session.position.history()[int(depth)]
            )
        case [[addresses.REVIEW | addresses.WATCH, *_]]:
            shell.navigation.correct(listed.address)
            return Play(shell, listed, session)
    return None
