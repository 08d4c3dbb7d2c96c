"""The levels that ship with the game, from the files `levels/KIND/CHAPTER-NUMBER-slug.txt`."""

from functools import cached_property

from game.boards.level import Level
from game.core.bundle import Bundle
from game.core.message import Message, say
from game.engine.deferred import read_level


class Campaign:
    """It reads its levels only when they are needed, which a newcomer's menu does not."""

    def __init__(self, bundle: Bundle, kind: str) -> None:
        self.kind, self._bundle = kind, bundle
        self._names = bundle.names(f"levels/{kind}")
        self.length = len(self._names)
        self.chapters: dict[str, list[int]] = {}  # the indices of each chapter's levels
        for index, name in enumerate(self._names):
            self.chapters.setdefault(name.partition("-")[0], []).append(index)

    @cached_property
    def levels(self) -> list[Level]:

        files = (self._bundle.read(f"levels/{self.kind}/{name}") for name in self._names)
        return list(map(read_level, files))

    def words(self, index: int) -> tuple[Message, Message]:
        """The title and the note. The file's own are the English."""
        level, slug = self.levels[index], self._names[index].removesuffix(".txt").split("-", 2)[2]
        return (
            say(f"level.{self.kind}.{slug}.title", default=level.title),
            say(f"level.{self.kind}.{slug}.note", default=level.note),
        )

    def index_of(self, level: Level) -> int | None:
        """Which of these it is, unless somebody has given the board words of their own."""
        for index, own in enumerate(self.levels):
            if own.board == level.board:
                same = level.title in ("", own.title) and level.note in ("", own.note)
                return index if same else None
        return None
