"""The saved draft of one puzzle, as the editor's screens read and change it."""

from functools import lru_cache

from game.boards import one_line
from game.boards.level import Level
from game.engine.saves.drafts import Draft, DraftVersion
from game.engine.saves.file import LONGEST_WORDS
from game.problems import problem_of
from game.problems.numbers import Rows
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.shell import Shell

lines_of = lru_cache(maxsize=2)(one_line.split)


class OpenDraft:
    """It holds nothing itself, so each change is saved as it is made."""

    def __init__(self, shell: Shell, kind: str) -> None:
        self.kind, self.editing = kind, PUZZLES[kind].editing
        self._drafts = shell.player.drafts
        self._blank = Draft((DraftVersion(one_line.write(self.editing.starter)),))

    @property
    def draft(self) -> Draft:
        return self._drafts.entries.get(self.kind, self._blank)

    @property
    def lines(self) -> Rows:
        return lines_of(self.draft.now.board)

    def level(self) -> Level:
        """Raises a `GameError` that says what the board lacks."""
        now = self.draft.now
        return Level(
            problem_of(self.kind).format.exactly(self.lines), now.title.strip(), now.note.strip()
        )

    def edit(self, lines: Rows, amend: bool = False) -> None:
        self.change(self.draft.now._replace(board=one_line.join(lines)), amend)

    def change(self, step: DraftVersion, amend: bool = False) -> None:
        self._drafts.change(self.kind, lambda old: (old or self._blank).changed(step, amend))

    def replace(self, step: DraftVersion) -> None:
        self._drafts.change(self.kind, lambda old: (old or self._blank).replaced(step))

    def move(self, steps: int) -> None:
        self._drafts.change(self.kind, lambda old: (old or self._blank).moved(steps))

    def clear(self) -> None:
        self.replace(DraftVersion(one_line.join(self.editing.cleared(self.lines))))


def edit_level(shell: Shell, level: Level) -> None:
    """Open a level in the editor. What was there before is one undo away."""
    title, note = level.title[:LONGEST_WORDS], level.note[:LONGEST_WORDS]
    OpenDraft(shell, level.board.kind).replace(
        DraftVersion(one_line.write(level.board), title, note)
    )
    shell.navigation.open(addresses.under(addresses.EDITOR, level.board.kind))
