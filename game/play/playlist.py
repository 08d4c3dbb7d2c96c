"""Levels in an order to play them, each with the words that introduce it."""

from collections.abc import Callable
from typing import NamedTuple

from game.boards.level import Level, Pack
from game.core.message import Words, say
from game.generators import DIFFICULTIES

LONGEST_WORDS = 600  # characters of a title or a note; a file's may run to megabytes


class Origin(NamedTuple):
    """How a generated board came to be. A save holds it as `daily DATE` or `new DIFFICULTY`."""

    date: str = ""
    difficulty: str = ""

    @property
    def spelled(self) -> str:
        return f"daily {self.date}" if self.date else self.difficulty and f"new {self.difficulty}"

    @classmethod
    def read(cls, spelled: str) -> "Origin":
        how, _, which = spelled.partition(" ")
        if how == "new" and which in DIFFICULTIES:
            return cls(difficulty=which)
        return cls(date=which if how == "daily" else "")


NOT_GENERATED = Origin()


class Entry(NamedTuple):
    level: Level
    title: Words
    subtitle: Words
    note: Words = ""
    origin: Origin = NOT_GENERATED


class Playlist(NamedTuple):
    length: int
    entry: Callable[[int], Entry]
    is_pack: bool = False  # the boards of one file, to leaf through


def abridged(level: Level) -> Level:
    return level._replace(title=level.title[:LONGEST_WORDS], note=level.note[:LONGEST_WORDS])


def alone(entry: Entry) -> Playlist:
    return Playlist(1, lambda _: entry)


def loose(level: Level, name: str = "", origin: Origin = NOT_GENERATED) -> Entry:
    """An entry for a level from outside the campaign."""
    if origin.date:
        return Entry(level, say("level.daily"), origin.date, origin=origin)
    if origin.difficulty:
        return Entry(level, say("level.new"), say(f"level.{origin.difficulty}"), origin=origin)
    shown, puzzle = abridged(level), say(f"{level.board.kind}.name")
    if title := shown.title or name:
        return Entry(level, title, puzzle, shown.note)
    return Entry(level, puzzle, say("level.size", side=level.board.side), shown.note)


def of_pack(pack: Pack, name: str) -> Playlist:
    count = len(pack.levels)
    if count == 1:
        return alone(loose(pack.levels[0], name))

    def entry(index: int) -> Entry:
        place = say("level.place", number=index + 1, count=count)
        return loose(pack.levels[index], name)._replace(subtitle=place)

    return Playlist(count, entry, is_pack=True)
