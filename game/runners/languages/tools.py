"""What building shares between languages: finding a compiler, and running it."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from game.checking.errors import COPY
from game.checking.trial import Ending
from game.core.message import GameError, Message, say
from game.runners import process
from game.runners.family import Command

HOSTS = Path(__file__).parent.parent / "hosts"
COMPILING_SECONDS = 120
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


class CompileError(Exception):
    def __init__(self, errors: str, cause: Message | None = None) -> None:
        super().__init__(errors)
        self.errors, self.cause = errors, cause


def find_tool(names: Sequence[str], package: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise missing(names[0], package)


def missing(program: str, package: str) -> GameError:
    how = say(f"check.get.{package}.{SYSTEM}")
    return GameError(say("check.no_tool", program=program, how=how))


def compile_with(command: Command, folder: Path) -> None:
    run = process.run(command, "", COMPILING_SECONDS, folder)
    if run.ending is not Ending.EXITED:
        raise CompileError(run.errors, say("check.compiler_stopped"))
    if run.status:
        raise CompileError(run.errors or run.output)


def write_copy(text: str, folder: Path, suffix: str) -> str:
    (folder / (COPY + suffix)).write_text(text, encoding="utf-8", newline="\n")
    return COPY + suffix
