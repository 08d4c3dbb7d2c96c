"""`packs.json`: the files and pasted pages that held several boards.

They have a save of their own so that a huge one is not written again at every move.
"""

from typing import NamedTuple

from game.boards.level import Level, Pack
from game.core.message import say
from game.core.work import Work
from game.engine.deferred import board_of, key_of
from game.engine.saves.file import LONGEST_WORDS, SaveFile, Section, checked, number_or_none
from game.engine.saves.storage import SaveContext
from game.problems import KINDS

PRIME = 2**64 - 59


class SavedLevel(NamedTuple):
    puzzle: str
    board: str
    title: str
    note: str
    stated: int | None


class SavedPack(NamedTuple):
    name: str  # of its file; none if it was pasted
    levels: tuple[SavedLevel, ...]

    def level(self, index: int) -> Level:
        kind, board, title, note, stated = self.levels[index]
        return Level(board_of(kind, board), title, note, stated)


class Packs(Section[SavedPack]):
    """By an id that comes from the contents, so that opening a file again adds nothing."""

    def __init__(self, context: SaveContext) -> None:
        unsaved = say("progress.pack_unsaved")
        self.file = SaveFile(context, "packs", if_unsaved=unsaved)
        super().__init__(self.file, "packs", self._decode_pack, SavedPack._asdict)
        self.file.refresh()

    def add(self, pack: Pack, name: str) -> Work[str]:
        levels, digest = [], 0
        for board, title, note, stated, _ in pack.levels:
            words = title[:LONGEST_WORDS], note[:LONGEST_WORDS]
            levels.append(SavedLevel(board.kind, key_of(board), *words, stated))
            digest = int.from_bytes(f"{digest}{tuple(levels[-1])!a}".encode()) % PRIME
            yield
        id = f"{digest:016x}"
        self.change(id, lambda _: SavedPack(name, tuple(levels)), to_end=True)
        return id

    def _decode_pack(self, _: str, value: object) -> SavedPack | None:
        fields = checked(value, dict)
        levels = tuple(map(SavedLevel._make, checked(fields["levels"], list)))
        for *texts, stated in levels:
            number_or_none(stated)
            for text in texts:
                checked(text, str)
        if not levels:
            raise ValueError("an empty pack")
        known = all(level.puzzle in KINDS for level in levels)
        return SavedPack(checked(fields["name"], str), levels) if known else None
