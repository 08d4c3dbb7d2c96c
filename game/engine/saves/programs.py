"""`programs.json`: the workbench's program and earlier ones, its inputs, and the failing boards."""

from typing import NamedTuple

from game.engine.saves import migrations
from game.engine.saves.file import SaveFile, Section, checked
from game.engine.saves.storage import SaveContext


class SavedProgram(NamedTuple):
    source: str = ""
    name: str = ""  # of the file that it came from
    language: str = ""  # if the player has chosen one
    only_copy: bool = False  # it was pasted or changed here


class FailingBoard(NamedTuple):
    """One that a program of the player's has failed on."""

    puzzle: str
    number: int  # in the order in which they were found
    passed: bool = False  # in the latest check that tried it


class SavedPrograms(Section[SavedProgram]):
    """By a random id."""

    def __init__(self, context: SaveContext) -> None:
        self.file = SaveFile(context, "programs", migrations.PROGRAMS)
        super().__init__(self.file, "programs", decode, SavedProgram._asdict)
        self.boards = Section(self.file, "boards", decode_board, FailingBoard._asdict)  # by board
        self.inputs = Section(self.file, "inputs", lambda _, it: checked(it, str), str)  # by puzzle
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


def decode_board(_: str, value: object) -> FailingBoard:
    fields = checked(value, dict)
    puzzle, number = checked(fields["puzzle"], str), checked(fields["number"], int)
    return FailingBoard(puzzle, number, checked(fields["passed"], bool))
