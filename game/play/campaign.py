"""The levels that ship with the game, from the files `levels/KIND/CHAPTER-NUMBER-slug.txt`."""

from functools import cached_property

from game.core.bundle import Bundle
from game.core.message import say
from game.play.playlist import Entry, Playlist
from game.play.progress import Progress
from game.rules.board import Board


class Campaign:
    """It reads its levels only when they are needed, which a newcomer's menu does not."""

    def __init__(self, bundle: Bundle, kind: str) -> None:
        self.kind, self._bundle = kind, bundle
        self._names = bundle.names(f"levels/{kind}")
        self.playlist = Playlist(len(self._names), lambda index: self.entries[index])
        self.chapters: dict[str, list[int]] = {}  # the indices of each chapter's levels
        for index, name in enumerate(self._names):
            self.chapters.setdefault(name.partition("-")[0], []).append(index)

    @cached_property
    def entries(self) -> list[Entry]:
        from game.boards.reader import read

        entries = []
        for number, name in enumerate(self._names, start=1):
            level = read(self._bundle.read(f"levels/{self.kind}/{name}")).levels[0]
            key = f"level.{self.kind}.{name.removesuffix('.txt').split('-', 2)[2]}"
            # The file's own words are the English, and stand in for a missing translation.
            title = say(f"{key}.title", default=level.title)
            note = say(f"{key}.note", default=level.note)
            place = say("level.number", puzzle=say(f"{self.kind}.name"), number=number)
            entries.append(Entry(level, title, place, note))
        return entries

    def index_of(self, board: Board) -> int | None:
        boards = [entry.level.board for entry in self.entries]
        return boards.index(board) if board in boards else None

    def stars(self, progress: Progress) -> list[int]:
        if not progress.has_records:
            return [0] * self.playlist.length
        records = (progress.record(entry.level.board) for entry in self.entries)
        return [record.stars if record else 0 for record in records]
