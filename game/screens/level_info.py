"""How a board is presented: its address, its words in the player's language, and its neighbours."""

from typing import NamedTuple

from game.boards import share
from game.boards.level import Level
from game.core.message import Words, say
from game.engine.generator import DIFFICULTIES
from game.engine.saves.games import DAILY, FILE, LEVEL, NEW, NO_ORIGIN, PACK, Origin
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.shell import Shell
from game.ui.scenery import Scenery

LONGEST_SHOWN = 600  # characters of a title or a note


class LevelInfo(NamedTuple):
    level: Level  # with no moves
    address: str
    title: Words
    subtitle: Words
    note: Words = ""
    origin: Origin = NO_ORIGIN
    number: int = 1  # in its campaign or its pack
    previous: str = ""  # the addresses of the boards beside it in a pack
    following: str = ""
    scenery: Scenery | None = None

    @property
    def in_campaign(self) -> bool:
        return self.origin.source == LEVEL


def scenery_of(kind: str, chapter: str) -> Scenery | None:
    """Chapters are named by their number, from 1."""
    scenery = PUZZLES[kind].view.scenery
    return scenery[int(chapter) - 1] if scenery else None


def of_campaign(shell: Shell, kind: str, index: int, stated: int | None = None) -> LevelInfo:
    campaign = shell.campaigns[kind]
    (title, note), level = campaign.words(index), campaign.levels[index]._replace(stated=stated)
    place = say("level.number", puzzle=say(f"{kind}.name"), number=index + 1)
    address = addresses.level(kind, index)
    chapter = next(name for name, indices in campaign.chapters.items() if index in indices)
    info = LevelInfo(level, address, title, place, note, Origin(LEVEL), number=index + 1)
    return info._replace(scenery=scenery_of(kind, chapter))


def of_pack(shell: Shell, id: str, index: int) -> LevelInfo | None:
    pack = shell.player.packs.entries.get(id)
    if not pack or index >= (count := len(pack.levels)):
        return None
    level, place = pack.level(index), addresses.in_pack(id, index)
    return LevelInfo(
        level,
        f"{share.encode(level)}-{place}",
        title=headings(level, Origin(FILE, pack.name))[0],
        subtitle=say("level.place", number=index + 1, count=count),
        note=level.note[:LONGEST_SHOWN],
        origin=Origin(PACK, place),
        number=index + 1,
        previous=addresses.in_pack(id, index - 1) if index else "",
        following=addresses.in_pack(id, index + 1) if index + 1 < count else "",
    )


def of_level(shell: Shell, level: Level, origin: Origin = NO_ORIGIN) -> LevelInfo:
    """A level of the campaign is known as such, by whatever way it has come."""
    level, kind = level._replace(moves=()), level.board.kind
    if kind in shell.campaigns and (index := shell.campaigns[kind].index_of(level)) is not None:
        return of_campaign(shell, kind, index, level.stated)
    title, subtitle = headings(level, origin)
    return LevelInfo(
        level, share.encode(level), title, subtitle, level.note[:LONGEST_SHOWN], origin
    )


def headings(level: Level, origin: Origin = NO_ORIGIN) -> tuple[Words, Words]:
    """A title and a subtitle."""
    puzzle = say(f"{level.board.kind}.name")
    if date := origin.detail_if(DAILY):
        return say("level.daily"), date
    if (difficulty := origin.detail_if(NEW)) in DIFFICULTIES:
        return say("level.new"), say(f"level.{difficulty}")
    if title := level.title[:LONGEST_SHOWN] or origin.detail_if(FILE):
        return title, puzzle
    return puzzle, say("level.size", side=level.board.side)
