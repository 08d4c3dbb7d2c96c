"""The program being worked on. It is saved as it changes, and opening another loses none."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from game.boards import one_line
from game.checking.languages import BY_ID, Language, guess_language, language_of
from game.core.message import GameError
from game.engine.saves.programs import Programs, SavedProgram
from game.puzzles import PUZZLES
from game.rules.board import Board

guessed = lru_cache(maxsize=8)(guess_language)


class ProgramDraft:
    def __init__(self, programs: Programs, fresh_seed: Callable[[], int]) -> None:
        self._programs, self._fresh_seed = programs, fresh_seed
        self._id = next(reversed(programs.entries), "")

    @property
    def now(self) -> SavedProgram:
        return self._programs.entries.get(self._id, SavedProgram())

    @property
    def earlier(self) -> list[tuple[str, SavedProgram]]:
        """Each with its id, the newest first."""
        return [it for it in reversed(self._programs.entries.items()) if it[0] != self._id]

    @property
    def language(self) -> Language | None:
        """A file's name says what it was in, until the player changes the text."""
        now = self.now
        by_name = language_of(now.name)
        by_text = guessed(now.source) if now.only_copy or not by_name else None
        return BY_ID.get(now.language) or by_text or by_name

    @property
    def failing_board(self) -> Board | None:
        if self.now.puzzle in PUZZLES:
            with suppress(GameError):  # somebody has spoilt the save
                return one_line.parse(self.now.puzzle, self.now.board)
        return None

    def edit(self, source: str) -> None:
        now = self.now
        if not {*now.source.split("\n")} & {*source.split("\n")} - {""}:
            now = SavedProgram()  # all of it has been replaced
        self._keep(now._replace(source=source, only_copy=True))

    def choose_language(self, id: str) -> None:
        self._keep(self.now._replace(language=id))

    def note_failure(self, board: Board) -> None:
        self._keep(self.now._replace(puzzle=board.kind, board=one_line.write(board)))

    def open(self, source: str, name: str) -> None:
        """One of the same name is taken to be a new version, and inherits the failing board."""
        like = self.now if self.now.name == name else SavedProgram()
        same = (
            id
            for id, it in self._programs.entries.items()
            if (it.source, it.name) == (source, name)
        )
        self.go_to(next(same, ""))
        if not self._id:
            language = like.language if name else ""
            self._keep(
                like._replace(source=source, name=name, language=language, only_copy=not name)
            )

    def go_to(self, id: str) -> None:
        if id != self._id and not (self.now.only_copy and self.now.source.strip()):
            self._programs.put(self._id, None)
        self._id = id
        self._programs.change(id, lambda it: it, to_end=bool(id))

    def _keep(self, program: SavedProgram) -> None:
        self._id = self._id or f"{self._fresh_seed():x}"
        self._programs.change(self._id, lambda _: program, to_end=True)
