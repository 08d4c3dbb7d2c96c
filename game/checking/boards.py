"""The boards that a program is tried on. All are classic: within the judge's limits."""

from collections.abc import Iterator
from itertools import chain

from game.checking.mistake import Form
from game.checking.problem import Problem
from game.core.dice import Dice
from game.core.work import finish
from game.rules.board import Board


def prediction(form: Form[Board], board: Board) -> int | None:
    return finish(form(board).answer())


def exposes(problem: Problem[Board], form: Form[Board], board: Board) -> bool:
    return prediction(form, board) != problem.answer(board)


def random_boards(problem: Problem[Board], seed: int) -> Iterator[Board]:
    dice = Dice(seed)
    while True:
        yield problem.random_board(dice)


def trial_boards(problem: Problem[Board], seed: int) -> Iterator[Board]:
    """The traps, then random boards without end. None comes twice."""
    seen = set()
    for board in chain(problem.traps(), random_boards(problem, seed)):
        if board not in seen:
            seen.add(board)
            yield board
