"""`--save`: the failing board as a file."""

import shlex
import subprocess
import sys
from pathlib import Path

from game.boards.writer import write
from game.cli.console import complain
from game.core.message import GameError, Message, say
from game.rules.board import Board


def refuse_bad_target(file: Path, command: list[str]) -> None:
    """Before the run, so that a slip costs neither the wait nor the program's own source."""
    try:
        if file.is_dir() or not file.parent.is_dir():
            raise GameError(say("check.save_nowhere", file=str(file)))
        if file.exists() and any(file.resolve() == Path(word).resolve() for word in command):
            raise GameError(say("check.save_over_program", file=str(file)))
    except OSError as error:
        raise GameError(
            say("check.cannot_save", file=str(file), cause=str(error.strerror))
        ) from None


def save(board: Board, file: Path | None) -> Message | None:
    """Gives the way to watch it."""
    sharks = f"python {in_quotes(sys.argv[0])}" if sys.argv[0].endswith("main.py") else "sharks"
    if not file or str(file) == "-":  # standard output has the board already
        return say("check.how_to_save", sharks=sharks)
    try:
        file.write_bytes(write(board).encode("ascii"))
    except OSError as error:
        complain(say("check.cannot_save", file=str(file), cause=str(error.strerror)))
        return None
    return say("check.saved", file=str(file), sharks=sharks, word=in_quotes(str(file)))


def in_quotes(word: str) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)
