"""One entry in the catalogue of mistakes."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from game.checking.program import Program
from game.core.message import Message, say
from game.rules.board import State

Form = Callable[[State], Program[State]]  # one way in which real programs have a mistake


class Mistake(NamedTuple, Generic[State]):
    key: str
    forms: tuple[Form[State], ...]  # the lesson shows the first
    board: State  # the lesson's

    @property
    def name(self) -> Message:
        return say(f"mistakes.{self.key}.name")

    @property
    def why(self) -> Message:
        return say(f"mistakes.{self.key}.why")

    @property
    def fix(self) -> Message:
        return say(f"mistakes.{self.key}.fix")
