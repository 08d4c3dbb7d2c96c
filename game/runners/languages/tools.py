"""What building shares between languages: finding a compiler, and running it."""

import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from game.checking.errors import COPY
from game.checking.trial import Ending
from game.core.message import GameError, Message, say
from game.runners import process
from game.runners.process_tree import Command

HOSTS = Path(__file__).parent.parent / "hosts"
COMPILING_SECONDS = 120
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")

Name = TypeVar("Name")


class CompileError(Exception):
    def __init__(self, errors: str, tool: str, cause: Message | None = None) -> None:
        super().__init__(errors)
        self.errors, self.tool, self.cause = errors, tool, cause


def find_tool(names: Sequence[str], package: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise GameError(missing(names[0], package))


def missing(program: str, package: str) -> Message:
    return say("check.no_tool", program=program, how=say(f"check.get.{package}.{SYSTEM}"))


def ask(words: Sequence[str], folder: Path) -> str:
    """What a tool prints, or nothing if it fails."""
    run = process.run(Command(words, folder=folder), "", COMPILING_SECONDS, folder)
    return "" if run.status else run.output or run.errors


def version_in(text: str) -> str:
    """The first number that stands alone, and not in a name such as `x86_64-w64`."""
    found = re.search(r"(?<!\S)v?(\d+(?:\.\d+)*)", re.sub(r"\(.*?\)", "", text))
    return found[1] if found else ""


def first_to_compile(ways: Mapping[Name, Command], folder: Path, tool: str) -> Name:
    """If none does, it reports the way that gave the fewest errors."""
    refusals = []
    for name, command in ways.items():
        run = process.run(command._replace(folder=folder), "", COMPILING_SECONDS, folder)
        if run.ending is not Ending.EXITED:
            raise CompileError(run.errors, tool, say("check.compiler_stopped"))
        if not run.status:
            return name
        refusals.append(after_warnings(run.errors or run.output))
    raise CompileError(min(refusals, key=lambda errors: errors.count("error")), tool)


def after_warnings(errors: str) -> str:
    """From the first error on. `-w` would drop the warnings, but GCC then allows some errors."""
    start = errors.rfind("\n", 0, errors.find("error: ")) + 1
    return errors[start:] if "error: " in errors and "warning: " in errors[:start] else errors


def write_copy(text: str, folder: Path, suffix: str) -> str:
    (folder / (COPY + suffix)).write_text(text, encoding="utf-8", newline="\n")
    return COPY + suffix
