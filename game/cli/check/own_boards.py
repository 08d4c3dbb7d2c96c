"""`--boards`: the user's own boards."""

from game.boards.reader import read
from game.cli.console import complain
from game.cli.source import read_source
from game.core.message import say
from game.puzzles import PUZZLES
from game.rules.board import Board


def read_boards(file: str) -> list[Board]:
    levels, warnings = read(read_source(file))
    for warning in warnings:
        complain(warning)
    return [level.board for level in levels]


def fit_for(kind: str, boards: list[Board]) -> list[Board]:
    """A solution owes nothing to another puzzle's board, or to one that the judge would not set."""
    fit = [it for it in boards if it.kind == kind and PUZZLES[kind].problem.is_classic(it)]
    if left := [number for number, it in enumerate(boards, start=1) if it not in fit]:
        complain(say("check.boards_left_out", numbers=[*left], puzzle=say(f"{kind}.name")))
    return fit
