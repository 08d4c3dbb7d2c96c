"""The levels that ship with the game, from the files `levels/KIND/CHAPTER-NUMBER-slug.txt`."""

from game.boards.reader import read
from game.core.bundle import Bundle
from game.core.message import say
from game.play.playlist import Entry, Playlist
from game.play.progress import Progress
from game.rules.board import Board


class Campaign:
    def __init__(self, bundle: Bundle, kind: str) -> None:
        self.kind = kind
        self.entries: list[Entry] = []
        self.chapters: dict[str, list[int]] = {}  # the indices of each chapter's levels
        for index, name in enumerate(bundle.names(f"levels/{kind}")):
            chapter, _, slug = name.removesuffix(".txt").split("-", 2)
            level = read(bundle.read(f"levels/{kind}/{name}")).levels[0]
            # The file's own words are the English, and stand in for a missing translation.
            title = say(f"level.{kind}.{slug}.title", default=level.title)
            note = say(f"level.{kind}.{slug}.note", default=level.note)
            place = say("level.number", puzzle=say(f"{kind}.name"), number=index + 1)
            self.entries.append(Entry(level, title, place, note))
            self.chapters.setdefault(chapter, []).append(index)
        self.playlist = Playlist(len(self.entries), self.entries.__getitem__)

    def index_of(self, board: Board) -> int | None:
        boards = [entry.level.board for entry in self.entries]
        return boards.index(board) if board in boards else None

    def stars(self, progress: Progress) -> list[int]:
        records = (progress.record(entry.level.board) for entry in self.entries)
        return [record.stars if record else 0 for record in records]
