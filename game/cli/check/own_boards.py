"""`--boards`: the user's own boards."""

from game.checking.examining import fitting
from game.cli.console import complain
from game.cli.source import read_pack, read_source
from game.core.message import say
from game.problems import problem_of
from game.rules.board import Board


def read_boards(file: str) -> list[Board]:
    return [level.board for level in read_pack(read_source(file)).levels]


def name_unfit(kind: str, boards: list[Board]) -> None:
    fit = fitting(boards, problem_of(kind))
    if left := [number for number, it in enumerate(boards, start=1) if it not in fit]:
        complain(say("check.boards_left_out", numbers=[*left], puzzle=say(f"{kind}.name")))
