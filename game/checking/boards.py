"""The boards that a program is tried on. All are classic: within the judge's limits."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, count
from typing import Protocol, cast

from game.checking.candidate import right_answer
from game.core.dice import Dice
from game.core.kinds import part
from game.core.message import Message
from game.core.work import finish
from game.mistakes import mistakes
from game.mistakes.mistake import Form
from game.rules.board import Board

TRAPS_FOR_EACH_FORM = 2


class Classic(Protocol):
    """What `game/checking/KIND.py` offers."""

    def is_classic(self, board: Board) -> bool: ...

    def random_board(self, dice: Dice) -> Board: ...

    def size(self, board: Board) -> tuple[int, ...]:
        """What shrinking makes smaller."""

    def smaller(self, board: Board) -> Iterator[Board]:
        """Similar classic boards of a smaller size, the boldest cuts first."""

    def describe(self, board: Board) -> Message:
        """The size, in words."""


def classic(kind: str) -> Classic:
    return cast(Classic, part("checking", kind))


def prediction(form: Form, board: Board) -> int | None:
    return finish(form(board).answer())


def exposes(form: Form, board: Board) -> bool:
    return prediction(form, board) != right_answer(board)


def random_boards(kind: str, seed: int) -> Iterator[Board]:
    dice = Dice(seed)
    while True:
        yield classic(kind).random_board(dice)


@cache
def trap(kind: str, form: Form, seed: int) -> Board:
    return next(board for board in random_boards(kind, seed) if exposes(form, board))


def traps(kind: str) -> Iterator[Board]:
    """Boards that expose each form of each mistake: the lessons' own, then ones searched for."""
    yield from filter(classic(kind).is_classic, (mistake.board for mistake in mistakes(kind)))
    forms = [form for mistake in mistakes(kind) for form in mistake.forms]
    for seed, form in zip(count(1000), forms * TRAPS_FOR_EACH_FORM):
        yield trap(kind, form, seed)


def trial_boards(kind: str, seed: int) -> Iterator[Board]:
    """The traps, then random boards without end. None comes twice."""
    seen = set()
    for board in chain(traps(kind), random_boards(kind, seed)):
        if board not in seen:
            seen.add(board)
            yield board
