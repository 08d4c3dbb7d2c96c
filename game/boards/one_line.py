"""A board as saves hold it: the judge's format, with `/` between lines. It is read strictly."""

import re

from game.boards.format import CellError, Rows, format_of
from game.core.message import say
from game.rules.board import Board

NUMBER = "(?:0|-?[1-9][0-9]{0,17})"
ONE_LINE = f"{NUMBER}(?>(?:[ /]{NUMBER})*)"


def join(lines: Rows) -> str:
    return "/".join(" ".join(map(str, line)) for line in lines)


def split(text: str) -> tuple[tuple[int, ...], ...]:
    if not re.fullmatch(ONE_LINE, text):
        raise CellError(say("boards.not_exact"))
    return tuple(tuple(map(int, line.split())) for line in text.split("/"))


def write(board: Board) -> str:
    return join(format_of(board.kind).lines(board))


def parse(kind: str, text: str) -> Board:
    """The board of which `write` gives exactly this text, or a CellError."""
    return format_of(kind).parse(split(text))
