"""One entry in the catalogue of mistakes."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from game.checking.program import Parting, Program
from game.core.message import Message, say
from game.rules.board import State

Form = Callable[[State], Program[State]]  # one way in which real programs have a mistake


class Mistake(NamedTuple, Generic[State]):
    key: str
    forms: tuple[Form[State], ...]  # the lesson shows the first
    board: State  # the lesson's
    # For one that can show itself in a way that `why` does not describe: the sentence for that.
    other_why: Callable[[Parting[State]], Message | None] | None = None

    @property
    def name(self) -> Message:
        return say(f"mistakes.{self.key}.name")

    @property
    def effect(self) -> Message:
        """All that answers can show of a program. `why` and `fix` are true only of the forms."""
        return say(f"mistakes.{self.key}.effect")

    @property
    def why(self) -> Message:
        return say(f"mistakes.{self.key}.why")

    def why_at(self, parting: Parting[State]) -> Message:
        return (self.other_why(parting) if self.other_why else None) or self.why

    @property
    def fix(self) -> Message:
        return say(f"mistakes.{self.key}.fix")
