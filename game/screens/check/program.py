"""The player's program, which is saved as it changes, and the check that runs on it."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from game.boards import one_line
from game.checking.languages import BY_ID, Language, guess_language, language_of
from game.checking.source import read_program
from game.checking.submission import STARTING, CheckResult, Progress, Submission
from game.core.message import GameError, say
from game.engine.saves.programs import SavedProgram, SavedPrograms
from game.problems import KINDS
from game.rules.board import Board
from game.ui.host import Host

A_FEW_WORDS = 16  # characters
MOST_KILOBYTES = 512  # the judge's own limit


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

    @property
    def failing_board(self) -> Board | None:
        if self.now.puzzle in KINDS:
            with suppress(GameError):  # somebody has spoilt the save
                return one_line.parse(self.now.puzzle, self.now.board)
        return None

    def edit(self, source: str) -> None:
        undoes = not self.now.source and any(it.source == source for _, it in self.earlier)
        if undoes or removes_most(self.now.source, source):
            self.open(source, "")
        else:
            self._from_file = False
            self._keep(self.now._replace(source=source, only_copy=True))

    def choose_language(self, id: str) -> None:
        self._keep(self.now._replace(language=id))

    def note_failure(self, board: Board) -> None:
        self._keep(self.now._replace(puzzle=board.kind, board=one_line.write(board)))

    def open(self, source: str, name: str) -> None:
        """One of the same name is taken to be a new version, and inherits the failing board."""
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


# Why a check that was asked for is not running, or has not ended in a result.
HaltReason = Literal["", "stopped", "no-language", "no-runner", "download"]


class ProgramCheck:
    """It outlasts the screen, so that playing a board loses neither the program nor the result."""

    def __init__(self, host: Host, programs: SavedPrograms) -> None:
        self.checker, self.draft = host.checker, ProgramDraft(programs, host.fresh_seed)
        self.progress: Progress | None = None  # while a check runs
        self.pulses = 0  # reports of progress so far, which move the bar while frames are paused
        self.checked = self.checker.kept(self.draft.id)
        self.halt: HaltReason = ""
        self.shows_code = not self.checked  # where there is no room for the result too
        self.following = False  # whether each save of the program's file starts a check
        self.due = False  # the player has asked for a check, which the screen is yet to start

    @property
    def outdated(self) -> bool:
        return bool(self.checked and self.checked.submission.source != self.draft.now.source)

    def open(self, content: bytes | str, name: str) -> None:
        if len(content) > MOST_KILOBYTES * 1024:
            raise GameError(say("checkup.too_big", most=MOST_KILOBYTES))
        if "\0" in (source := read_program(content)):
            raise GameError(say("checkup.not_text"))
        if not source.strip():
            raise GameError(say("checkup.empty"))
        self.clear()
        self.draft.open(source, name)
        self.following = self.checker.follow(name)
        # Outside a browser, a stray paste must not run whatever the clipboard held.
        self.due = bool(name) or self.checker.in_browser

    def go_to(self, id: str) -> None:
        self.clear()
        self.draft.go_to(id)
        self.following = self.checker.follow("")

    def edit(self, source: str) -> None:
        if source != self.draft.now.source:
            self.stop()
            self.halt = ""
            before = self.draft.id
            self.draft.edit(source)
            if self.draft.id != before:  # the result was of the program that has been replaced
                self.clear()

    def start(self, kind: str | None, download: bool = False) -> None:
        """A compiler is fetched only once the player has agreed."""
        program, language = self.draft.now, self.draft.language
        self.clear()
        if not program.source.strip():
            return
        self.shows_code = False
        if not language:
            self.halt = "no-language"
        elif not self.checker.runs(language.id):
            self.halt = "no-runner"
        elif self.checker.compiler_bytes(language.id) and not download:
            self.halt = "download"
        else:
            own = tuple(filter(None, [self.draft.failing_board]))
            self.progress = STARTING
            self.checker.start(Submission(program.source, program.name, language.id, kind, own))

    def reconsider(self) -> None:
        """The puzzle or the language has been changed, so any check so far is done again."""
        self.due = bool(self.progress or self.checked or self.halt)

    def stop(self) -> None:
        if self.progress:
            self.checker.stop()
            self.progress, self.halt = None, "stopped"

    def clear(self) -> None:
        self.stop()
        self.checked, self.halt, self.due, self.shows_code = None, "", False, True
        self.checker.keep(self.draft.id, None)

    def rest(self) -> None:
        self.stop()
        self.checker.rest()

    def hear(self, news: Progress | CheckResult) -> None:
        if not self.progress:
            return
        if isinstance(news, Progress):
            self.progress, self.pulses = news, self.pulses + 1
            return
        self.progress, self.checked = None, news
        self.checker.keep(self.draft.id, news)
        if news.shown:
            self.draft.note_failure(news.shown.board)
