"""Boards as text that the reader, and a program written for the judge, can read."""

from game.boards.level import Level, plain
from game.problems import problem_of
from game.rules.board import Board


def write(board: Board) -> str:
    """A starting board in the judge's format."""
    lines = problem_of(board.kind).format.write(board)
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def write_level(level: Level) -> str:
    """A level file: the title and the note, each on one line, then the board."""
    fields = {"title": plain(level.title), "note": plain(level.note)}
    head = "".join(f"# {name}: {text}\n" for name, text in fields.items() if text)
    tail = "" if level.stated is None else f"# answer: {level.stated}\n"
    return head + write(level.board) + tail
