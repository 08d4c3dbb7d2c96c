"""Finds the file, if there is one, that a program opens in place of its standard input.

The source and the error only suggest names. One is believed if the program acts differently once a
file of that name holds the board.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.boards.writer import write
from game.checking.candidate import Checking, Request, RunMode
from game.checking.errors import line_of
from game.checking.trial import Run
from game.core.message import say
from game.rules.board import Board

SECONDS = 0.7
MOST_NAMES = 5
STRING = re.compile(r"""(["'`])(?P<text>[^\n]*?)\1""")
STRING_OR_COMMENT = re.compile(rf"{STRING.pattern}|//.*|(?<!\S)#(?!\s*define).*|/\*(?s:.*?)\*/")
FILE_NAME = re.compile(r"[^%\n]*(?:\w\.[A-Za-z]{1,4}|/\w*)")
OPENING = re.compile(r"(?:open|File|Stream|Reader|Sync|stream \w+)\(\s*\Z")
# As Python, Java and Node.js say it.
MISSING = re.compile(
    r"FileNotFoundError: .*?: '(.+)'|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)"
    r"|ENOENT: .*?, open '(.+)'"
)


class LocalFile(NamedTuple):
    name: str = ""
    lines: tuple[int, ...] = ()  # that name it


def find_local_file(source: str, boards: Iterable[Board]) -> Checking[LocalFile]:
    """The program is expected to understand one of the boards."""
    named = file_names(source)
    for board in boards if named else ():
        request = Request(write(board), SECONDS, RunMode.FRESH, say("checkup.starting"))
        without = yield request
        if without.read_input:
            break
        for file in [*missing_file(without), *named][:MOST_NAMES]:
            given = yield request._replace(local_file=file.name)
            slow_start = without.timed_out and given.read_input
            if behaviour(given) != behaviour(without) and not slow_start:
                # The judge has this one, and Windows has not.
                return file._replace(lines=()) if file.name.endswith("dev/stdin") else file
    return LocalFile()


def behaviour(run: Run) -> object:
    return None if run.timed_out else (run.status, run.output, run.errors)


def file_names(source: str) -> list[LocalFile]:
    lines: dict[str, list[int]] = {}
    for found in STRING_OR_COMMENT.finditer(source):
        text, start = found["text"], found.start()
        if text and (
            FILE_NAME.fullmatch(text) or OPENING.search(source, max(0, start - 40), start)
        ):
            lines.setdefault(unescaped(text), []).append(source.count("\n", 0, start) + 1)
    return [LocalFile(name, tuple(numbers)) for name, numbers in lines.items()]


def missing_file(run: Run) -> Iterator[LocalFile]:
    if (found := MISSING.search(run.errors)) and (line := line_of(run.errors)):
        yield LocalFile(unescaped(found[found.lastindex or 0].strip()), (line,))


def unescaped(text: str) -> str:
    return text.replace("\\\\", "\\")


def renamed(source: str, name: str, new_name: str) -> str:
    """For a file outside the program's folder, where we may not write."""

    def rename(found: re.Match[str]) -> str:
        return f'"{new_name}"' if unescaped(found["text"] or "") == name else found[0]

    return STRING_OR_COMMENT.sub(rename, source)
