"""A board as saves hold it: the judge's format, with `/` between lines. It is read strictly."""

import re

from game.core.message import say
from game.problems import problem_of
from game.problems.numbers import BoardError, Rows
from game.rules.board import Board

NUMBER = "(?:0|-?[1-9][0-9]{0,17})"
ONE_LINE = f"{NUMBER}(?>(?:[ /]{NUMBER})*)"


def join(lines: Rows) -> str:
    return "/".join(" ".join(map(str, line)) for line in lines)


def split(text: str) -> tuple[tuple[int, ...], ...]:
    if not re.fullmatch(ONE_LINE, text):
        raise BoardError(say("boards.not_exact"))
    return tuple(tuple(map(int, line.split())) for line in text.split("/"))


def write(board: Board) -> str:
    return join(problem_of(board.kind).format.write(board))


def parse(kind: str, text: str) -> Board:
    """The board of which `write` gives exactly this text, or a BoardError."""
    return problem_of(kind).format.exactly(split(text))


def is_draft(kind: str, text: str) -> bool:
    """Whether the editor can show it. It need not be a valid board yet."""
    return problem_of(kind).format.is_draft(split(text))
