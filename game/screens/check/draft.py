"""The program on the workbench, which is saved as it changes."""

from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile

from game.checking.languages import BY_ID, Language, guess_language, language_of
from game.engine.saves.programs import SavedProgram, SavedPrograms

A_FEW_WORDS = 16  # characters

guessed = lru_cache(maxsize=8)(guess_language)


def shared_start(one: str, other: str) -> int:
    return len([*takewhile(bool, map(str.__eq__, one, other))])


def removes_most(old: str, new: str) -> bool:
    start = shared_start(old, new)
    end = shared_start(old[start:][::-1], new[start:][::-1])
    return len(old) - start - end > max(len(old) / 2, A_FEW_WORDS)


class ProgramDraft:
    """The program being worked on. Opening another keeps this one among the earlier ones."""

    def __init__(self, programs: SavedPrograms, fresh_seed: Callable[[], int]) -> None:
        self._programs, self._fresh_seed = programs, fresh_seed
        self.id = next(reversed(programs.entries), "")
        self._from_file = False  # it has been read from one here, and is unchanged

    @property
    def now(self) -> SavedProgram:
        return self._programs.entries.get(self.id, SavedProgram())

    @property
    def earlier(self) -> list[tuple[str, SavedProgram]]:
        """Each with its id, the newest first."""
        return [it for it in reversed(self._programs.entries.items()) if it[0] != self.id]

    @property
    def language(self) -> Language | None:
        """A file's name says what it was in, until the player changes the text."""
        now = self.now
        by_name = language_of(now.name)
        by_text = guessed(now.source) if now.only_copy or not by_name else None
        return BY_ID.get(now.language) or by_text or by_name

    def edit(self, source: str) -> None:
        undoes = not self.now.source and any(it.source == source for _, it in self.earlier)
        if undoes or removes_most(self.now.source, source):
            self.open(source, "")
        else:
            self._from_file = False
            self._keep(self.now._replace(source=source, only_copy=True))

    def choose_language(self, id: str) -> None:
        self._keep(self.now._replace(language=id))

    def open(self, source: str, name: str) -> None:
        """One of the same name is taken to be a new version."""
        like = self.now if self.now.name == name else SavedProgram()
        if self._from_file and like.name:  # or every save of a file would leave a copy
            self._programs.put(self.id, None)
        entries = self._programs.entries.items()
        same = (id for id, it in entries if it.source == source and name in ("", it.name))
        self.go_to(next(same, ""))
        if not self.id:
            language = like.language if name else ""
            self._keep(
                like._replace(source=source, name=name, language=language, only_copy=not name)
            )
            self._from_file = bool(name)

    def go_to(self, id: str) -> None:
        if id != self.id and not self.now.source.strip():
            self._programs.put(self.id, None)
        self.id, self._from_file = id, False
        self._programs.change(id, lambda it: it, to_end=bool(id))

    def _keep(self, program: SavedProgram) -> None:
        self.id = self.id or self._programs.unused(f"{self._fresh_seed():x}")
        self._programs.change(self.id, lambda _: program, to_end=True)
