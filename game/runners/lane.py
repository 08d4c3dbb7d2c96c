"""A place where one run at a time is made: a folder for the program, and its streams beside it."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.checking.candidate import Request, RunMode
from game.checking.trial import Run
from game.core.message import Message
from game.core.work import Work
from game.runners import process
from game.runners.process_tree import Command
from game.runners.warm import WarmProcess


class Built(NamedTuple):
    """A program that is ready to run."""

    fresh: Command
    warm: Command | None = None
    files: Mapping[str, str] = {}  # all that its folder holds, by name
    tool: str = ""
    reminders: tuple[Message, ...] = ()  # of what else to change before submitting


class Lane:
    def __init__(self, built: Built, folder: Path) -> None:
        self._built, self._folder, self._home = built, folder, folder / "home"
        self._home.mkdir(parents=True)
        self._warm = WarmProcess(self._at_home(built.warm), folder) if built.warm else None

    def running(self, request: Request) -> Work[Run]:
        run = yield from self._running(request)
        # So that a missing file has the same name in every lane.
        return run._replace(errors=run.errors.replace(f"{self._home}{os.sep}", ""))

    def close(self) -> None:
        if self._warm:
            self._warm.close()

    def _running(self, request: Request) -> Work[Run]:
        given, seconds, way = request.input, request.seconds, request.way
        if way is RunMode.WARM and self._warm:
            self._reset_home(request)
            if run := (yield from self._warm.running(given, seconds)):
                return run
            self._warm = None
        self._reset_home(request)
        command = self._at_home(self._built.fresh)
        run = yield from process.running(command, given, seconds, self._folder)
        if way is RunMode.WATCHED:
            errors = (self._folder / process.ERRORS).read_bytes()
            run = run._replace(recording=errors.decode(errors="replace"))
        return run

    def _at_home(self, command: Command) -> Command:
        return command._replace(folder=command.folder or self._home)

    def _reset_home(self, request: Request) -> None:
        """Nothing that an earlier run wrote is left."""
        for left in self._home.iterdir():
            with suppress(OSError):
                shutil.rmtree(left) if left.is_dir() else left.unlink()
        local = {request.local_file: request.input} if request.local_file else {}
        for name, text in (local | {**self._built.files}).items():
            with suppress(OSError, ValueError):  # a name from the source may be no file's name
                (self._home / name).parent.mkdir(parents=True, exist_ok=True)
                (self._home / name).write_bytes(text.encode())
