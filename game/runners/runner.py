"""Makes the runs that a check asks for."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.checking.candidate import Checking, Request, Way
from game.checking.trial import Ending, Run
from game.core.message import Message
from game.core.work import Result
from game.runners import process
from game.runners.family import Command
from game.runners.stopping import stop_if_asked
from game.runners.warm import Warm

LOCAL_FILES, RECORDING = "local-files.txt", "recording.json"  # a host may leave these


class Built(NamedTuple):
    """A program that is ready to run."""

    fresh: Command
    warm: Command | None = None
    watched: Command | None = None
    local_files: tuple[int, ...] = ()  # lines that are known to open one
    reminders: tuple[Message, ...] = ()  # of what else to change before submitting


class Runner:
    def __init__(self, built: Built, folder: Path) -> None:
        self._built, self._folder = built, folder
        self._warm = Warm(built.warm, folder) if built.warm else None

    def carry_out(
        self, checking: Checking[Result], after_each: Callable[[Request], object] = lambda _: None
    ) -> Result:
        try:
            request = next(checking)
            while True:
                stop_if_asked()
                done = self.run(request)
                after_each(request)
                request = checking.send(done)
        except StopIteration as finished:
            result: Result = finished.value
            return result

    def run(self, request: Request) -> Run:
        run = self._run(request)
        lines = *self._built.local_files, *map(int, self._take(LOCAL_FILES).split())
        run = run._replace(local_files=lines, read_input=run.read_input or bool(lines))
        if request.way is Way.WATCHED and (recording := self._take(RECORDING)):
            return run._replace(recording=json.loads(recording) if not run.status else None)
        return run

    def close(self) -> None:
        if self._warm:
            self._warm.close()

    def _run(self, request: Request) -> Run:
        given, seconds, way, _ = request
        if way is Way.WARM and self._warm:
            if run := self._warm.run(given, seconds):
                return run
            self._warm = None
        if command := self._built.watched if way is Way.WATCHED else self._built.fresh:
            return process.run(command, given, seconds, self._folder)
        return Run(Ending.EXITED, 0, "", "", 0)

    def _take(self, name: str) -> str:
        file = self._folder / name
        if not file.exists():
            return ""
        text = file.read_text(encoding="utf-8")
        file.unlink()
        return text
