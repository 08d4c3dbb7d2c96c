"""`--save`: the failing board as a file."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from game import writing
from game.boards.reader import read
from game.boards.writer import write
from game.cli.console import complain
from game.cli.source import STANDARD_INPUT
from game.core.message import GameError, Message, say
from game.rules.board import Board

STANDARD_OUTPUT = Path("-")  # which has the board already, in the report
LONGEST_BOARD = 100_000  # bytes; far more than the largest takes


def refuse_bad_target(file: Path, program: list[str], boards: str | None) -> None:
    """Before the run, so that a slip costs neither the wait nor a file."""
    if file == STANDARD_OUTPUT:
        return
    try:
        if file.is_dir() or not file.parent.is_dir():
            raise GameError(say("check.save_nowhere", file=str(file)))
        if any(writing.same_file(file, word) for word in program):
            raise GameError(say("check.save_over_program", file=str(file)))
        if boards and writing.same_file(file, 0 if boards == STANDARD_INPUT else boards):
            raise GameError(say("check.save_over_boards", file=str(file)))
        refuse_other_content(file)
    except OSError as error:
        raise GameError(cannot_save(file, error)) from None


def refuse_other_content(file: Path) -> None:
    old = writing.existing_content(file, LONGEST_BOARD + 1)
    if len(old) > LONGEST_BOARD or (old.strip() and not is_only_a_board(old)):
        raise GameError(say("check.save_over_other", file=str(file)))


def is_only_a_board(content: bytes) -> bool:
    """The reader alone is too forgiving: it finds the sample in a program's comment."""
    try:
        board = read(content).levels[0].board
    except GameError:
        return False
    return content.decode("utf-8-sig", "replace").split() == write(board).split()


def save(board: Board, file: Path | None) -> Message | None:
    """Gives the way to watch it."""
    sharks = f"{python()} {in_quotes(sys.argv[0])}" if sys.argv[0].endswith("main.py") else "sharks"
    if not file or file == STANDARD_OUTPUT:
        return say("check.how_to_save", sharks=sharks)
    try:
        refuse_other_content(file)  # again, since the program has run
        writing.write(file, write(board).encode("ascii"))
    except (GameError, OSError) as error:
        complain(error.message if isinstance(error, GameError) else cannot_save(file, error))
        return None
    return say("check.saved", file=str(file), sharks=sharks, word=in_quotes(str(file)))


def cannot_save(file: Path, error: OSError) -> Message:
    return say("check.cannot_save", file=str(file), cause=writing.cause(error))


def python() -> str:
    """macOS and Debian have no `python`, and on Windows it may only open the Store."""
    if sys.platform == "win32":
        return "py" if shutil.which("py") else "python"
    return "python3"


def in_quotes(word: str) -> str:
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)
