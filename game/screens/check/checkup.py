"""A program and its check. It outlasts the screen, so that playing a board loses neither."""

from typing import Literal

from game.checking.order import STARTING, Checked, Order, Progress
from game.checking.source import read_program
from game.core.message import GameError, say
from game.engine.saves.programs import Programs
from game.screens.check.draft import ProgramDraft
from game.ui.host import Host

MOST_KILOBYTES = 512  # the judge's own limit

# Why a check that was asked for is not running, or has not ended in a result.
Halt = Literal["", "stopped", "no-language", "no-runner", "download"]


class Checkup:
    def __init__(self, host: Host, programs: Programs) -> None:
        self.checker, self.draft = host.checker, ProgramDraft(programs, host.fresh_seed)
        self.progress: Progress | None = None  # while a check runs
        self.pulses = 0  # of progress: the screen has no other clock during a check
        self.checked = self.checker.kept(self.draft.id)
        self.halt: Halt = ""
        self.shows_code = not self.checked  # where there is no room for the result too
        self.following = False  # the program's file, as it is saved
        self.due = False  # the player has asked for a check, which the screen is yet to start

    @property
    def outdated(self) -> bool:
        return bool(self.checked and self.checked.order.source != self.draft.now.source)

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
        """A compiler is fetched only with the player's leave."""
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
            self.checker.start(Order(program.source, program.name, language.id, kind, own))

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

    def hear(self, news: Progress | Checked) -> None:
        if not self.progress:
            return
        if isinstance(news, Progress):
            self.progress, self.pulses = news, self.pulses + 1
            return
        self.progress, self.checked = None, news
        self.checker.keep(self.draft.id, news)
        if news.shown:
            self.draft.note_failure(news.shown.board)
