"""What building shares between languages: finding a compiler, running it, and reading its words."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from game.checking.trial import Ending
from game.core.message import GameError, Message, say
from game.runners import process
from game.runners.family import Command

HOSTS = Path(__file__).parent.parent / "hosts"
COMPILING_SECONDS = 120
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
# Every source is copied under this name, which no tool stumbles over.
COPY = "Main"
MENTION = re.compile(rf"""(?:[^\s"'(]*[/\\])?{COPY}\.(?:py|java|cpp|c|m?js)\b""")
PLACE = re.compile(rf"""{MENTION.pattern}(?:", line |:)(\d+)""")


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


def under_its_name(errors: str, name: str) -> str:
    return MENTION.sub(lambda _: name, errors)


def line_of(errors: str) -> int | None:
    """Of the source, where a compiler or a stack trace says that it went wrong."""
    stated = [line for line in errors.splitlines() if "error:" in line and PLACE.search(line)]
    lines = PLACE.findall("\n".join(stated) or errors)
    innermost = -1 if "Traceback (most recent call last)" in errors else 0
    return int(lines[innermost]) if lines else None
