"""Checks programs for the window, each in a process that `game/runners/service.py` runs."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Thread

from game.checking.checker import PULSE_SECONDS, Results
from game.checking.submission import STARTING, CheckResult, Progress, Submission
from game.core.message import say
from game.files import PACKAGE
from game.ui.events import Checking, Event, OpenProgram
from game.watched_file import WatchedFile

# -P keeps the player's own files, such as a `queue.py`, from being imported as modules.
SERVICE = [sys.executable, "-P", "-m", "game.runners.service"]


class RunningCheck:
    def __init__(self, submission: Submission) -> None:
        self.latest: Progress | CheckResult = STARTING
        path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
        pipes = subprocess.PIPE
        self._process = subprocess.Popen(
            SERVICE, stdin=pipes, stdout=pipes, env={**os.environ, "PYTHONPATH": path}
        )
        Thread(target=self._exchange, args=[submission], daemon=True).start()

    def stop(self) -> None:
        """The process tidies away all that it has started, in its own time."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _exchange(self, submission: Submission) -> None:
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError, ValueError), process:  # `stop` may close the pipe at any time
            try:
                pickle.dump(submission, process.stdin)
                process.stdin.flush()
                while isinstance(news := pickle.load(process.stdout), Progress):
                    self.latest = news
            except (EOFError, OSError, pickle.UnpicklingError):
                news = CheckResult(submission, error=say("checkup.broke"))
            self.latest = news


class DesktopChecker:
    """A `game.checking.checker.Checker`."""

    in_browser = False

    def __init__(self, choose_file: Callable[[], None]) -> None:
        self.choose_program = choose_file
        self.opened: WatchedFile | None = None  # the last file that the window has opened
        self._followed: WatchedFile | None = None
        self._running: RunningCheck | None = None
        self._next_pulse = 0.0

    def runs(self, language: str) -> bool:
        return True  # or else the check says what to install

    def prepare(self, language: str) -> None:
        """A process starts quickly enough."""

    def compiler_bytes(self, language: str) -> int:
        return 0

    def start(self, submission: Submission) -> None:
        self.stop()
        self._running = RunningCheck(submission)

    def stop(self) -> None:
        if self._running:
            self._running.stop()
        self._running = None

    rest = stop

    def keep(self, program: str, results: Results) -> None:
        """A window is never reloaded."""

    def kept(self, program: str) -> Results:
        return Results()

    def download_game(self) -> None:
        """The window turns no program away."""

    def follow(self, name: str) -> bool:
        self._followed = self.opened if self.opened and self.opened.path.name == name else None
        return bool(self._followed)

    def news(self) -> Iterator[Event]:
        if self._followed and (content := self._followed.saved_again()) is not None:
            self.opened = self._followed
            yield OpenProgram(content, self._followed.path.name, again=True)
        if self._running and (now := time.monotonic()) >= self._next_pulse:
            self._next_pulse, news = now + PULSE_SECONDS, self._running.latest
            if isinstance(news, CheckResult):
                self.stop()
            yield Checking(news)
