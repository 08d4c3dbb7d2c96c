"""The boards that a program is tried on. All are classic: within the judge's limits."""

from collections.abc import Iterator
from itertools import chain, count

from game.checking.mistake import Form
from game.checking.problem import Problem
from game.core.dice import Dice
from game.core.work import finish
from game.rules.board import Board

TRAPS_FOR_EACH_FORM = 2

_traps: dict[tuple[Form[Board], int], Board] = {}  # by form and seed: each takes a search


def prediction(form: Form[Board], board: Board) -> int | None:
    return finish(form(board).answer())


def exposes(problem: Problem[Board], form: Form[Board], board: Board) -> bool:
    return prediction(form, board) != problem.answer(board)


def random_boards(problem: Problem[Board], seed: int) -> Iterator[Board]:
    dice = Dice(seed)
    while True:
        yield problem.random_board(dice)


def trap(problem: Problem[Board], form: Form[Board], seed: int) -> Board:
    if (form, seed) not in _traps:
        boards = random_boards(problem, seed)
        _traps[form, seed] = next(board for board in boards if exposes(problem, form, board))
    return _traps[form, seed]


def traps(problem: Problem[Board]) -> Iterator[Board]:
    """Boards that expose each form of each mistake: the lessons' own, then ones searched for."""
    yield from filter(problem.is_classic, (mistake.board for mistake in problem.mistakes))
    forms = [form for mistake in problem.mistakes for form in mistake.forms]
    for seed, form in zip(count(1000), forms * TRAPS_FOR_EACH_FORM):
        yield trap(problem, form, seed)


def trial_boards(problem: Problem[Board], seed: int) -> Iterator[Board]:
    """The traps, then random boards without end. None comes twice."""
    seen = set()
    for board in chain(traps(problem), random_boards(problem, seed)):
        if board not in seen:
            seen.add(board)
            yield board
