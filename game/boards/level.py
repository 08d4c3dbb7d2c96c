"""A board with the words that came with it, and a file's worth of them."""

from typing import NamedTuple

from game.core.message import Message
from game.rules.board import Board, Cell

MAX_BOARDS = 20_000  # in a pack


class Level(NamedTuple):
    board: Board
    title: str = ""
    note: str = ""
    stated: int | None = None  # the answer that the file gives for it
    moves: tuple[Cell, ...] = ()  # a game played on it, from a share code; may be illegal


class Pack(NamedTuple):
    levels: tuple[Level, ...]  # never empty
    warnings: tuple[Message, ...] = ()
