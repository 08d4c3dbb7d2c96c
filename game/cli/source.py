"""The FILE of a command: a path, or `-` for standard input."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from game.boards.level import MAX_BYTES, Pack
from game.boards.reader import read
from game.cli.console import complain
from game.core.message import GameError, say
from game.problems import KINDS

STANDARD_INPUT = "-"


def add_kind_option(parser: ArgumentParser) -> None:
    parser.add_argument("--kind", choices=KINDS, help="help.kind")


def read_pack(content: bytes, kind: str | None = None) -> Pack:
    """The levels of a file. The reader's warnings go to standard error."""
    pack = read(content, [kind] if kind else None)
    for warning in pack.warnings:
        complain(warning)
    return pack


def read_source(name: str) -> bytes:
    """The content, cut one byte past the limit so that the reader refuses an endless file."""
    try:
        if name != STANDARD_INPUT:
            with open(name, "rb") as file:  # noqa: PTH123 (Path would take "" for ".")
                return file.read(MAX_BYTES + 1)
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    except FileNotFoundError:
        raise GameError(say("source.missing", name=name)) from None
    except OSError as error:
        # Windows calls opening a folder a lack of permission.
        if Path(name).is_dir():
            raise GameError(say("source.folder", name=name)) from None
        if isinstance(error, PermissionError):
            raise GameError(say("source.forbidden", name=name)) from None
        cause = error.strerror or str(error)
        raise GameError(say("source.unreadable", name=name, cause=cause)) from None
