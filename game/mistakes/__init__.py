"""How programs go wrong on each problem. A check works without any of this."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Generic, NamedTuple

from game.core.message import Message
from game.mistakes.program import Mistake
from game.problems import GAMES
from game.problems.beat import Beat
from game.rules.board import Board, State


class Explanations(NamedTuple, Generic[State]):
    mistakes: tuple[Mistake[State], ...] = ()
    # Given the rule's steps so far and the pieces in question: the last step's name, and reason.
    tell_step: Callable[[Sequence[Beat[State]], list[int]], tuple[Message, Message]] | None = None
    why_endless: Callable[[State], Message] | None = None  # in place of the advice on searches
    # A board to study, with its answer in words, where its picture in the game will not do.
    as_given: Callable[[State, Message], Beat[State]] | None = None
    in_common: Callable[[list[State]], Message | None] | None = None  # of the boards failed


def explanations_of(kind: str) -> Explanations[Board]:
    if kind not in GAMES:
        return Explanations()
    found: Explanations[Board] = import_module(f"{__name__}.{kind}").EXPLANATIONS
    return found
