"""`programs.json`: the program on the check screen, and the earlier ones."""

from typing import NamedTuple

from game.engine.saves.file import SaveFile, Section, checked
from game.engine.saves.storage import SaveContext


class SavedProgram(NamedTuple):
    source: str = ""
    name: str = ""  # of the file that it came from
    language: str = ""  # if the player has chosen one
    only_copy: bool = False  # it was pasted or changed here
    puzzle: str = ""  # and the board on which it last failed, as `game.boards.one_line` has it
    board: str = ""


class SavedPrograms(Section[SavedProgram]):
    """By a random id."""

    def __init__(self, context: SaveContext) -> None:
        self.file = SaveFile(context, "programs")
        super().__init__(self.file, "programs", decode, SavedProgram._asdict)
        self.file.refresh()

    def both(self, key: str, ours: SavedProgram, theirs: SavedProgram) -> dict[str, SavedProgram]:
        """Nothing tells which text is the newer, so theirs becomes a program of its own."""
        others = (it.source for id, it in self.entries.items() if id != key)
        if theirs.source in ("", ours.source, *others):
            return {key: ours}
        return {self.unused(key): theirs, key: ours}

    def unused(self, id: str) -> str:
        while id in self.entries:
            id += "+"
        return id


def decode(_: str, value: object) -> SavedProgram:
    fields = checked(value, dict)
    blank = SavedProgram()._asdict()
    return SavedProgram._make(checked(fields[name], type(it)) for name, it in blank.items())
