"""Levels in an order to play them, each with the words that introduce it."""

from collections.abc import Callable
from typing import NamedTuple

from game.boards.level import Level, Pack
from game.core.message import Words, say


class Entry(NamedTuple):
    level: Level
    title: Words
    subtitle: Words
    note: Words = ""
    origin: str = ""  # `daily DATE` or `new DIFFICULTY` for a generated board


class Playlist(NamedTuple):
    length: int
    entry: Callable[[int], Entry]
    is_pack: bool = False  # the boards of one file, to leaf through


def alone(entry: Entry) -> Playlist:
    return Playlist(1, lambda _: entry)


def loose(level: Level, name: str = "", origin: str = "") -> Entry:
    """An entry for a level from outside the campaign."""
    puzzle = say(f"{level.board.kind}.name")
    match origin.split():
        case ["daily", date]:
            return Entry(level, say("level.daily"), date, origin=origin)
        case ["new", "easy" | "medium" | "hard" as difficulty]:
            return Entry(level, say("level.new"), say(f"level.{difficulty}"), origin=origin)
    title = level.title or name
    size = say("level.size", side=level.board.side)
    return Entry(level, title or puzzle, puzzle if title else size, level.note)


def of_pack(pack: Pack, name: str) -> Playlist:
    count = len(pack.levels)
    if count == 1:
        return alone(loose(pack.levels[0], name))

    def entry(index: int) -> Entry:
        place = say("level.place", number=index + 1, count=count)
        return loose(pack.levels[index], name)._replace(subtitle=place)

    return Playlist(count, entry, is_pack=True)
