"""A model of somebody's program, which can be followed one checkpoint at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple

from game.core.message import Message
from game.core.work import Work
from game.engine.beat import Act, Beat, Mark
from game.engine.position import Position
from game.rules.board import State

READING_SECONDS = 1.2


class Checkpoint(NamedTuple, Generic[State]):
    name: str  # of what the program has just done
    state: State
    answer: int | None  # what it has found so far; None once it can never end


class Parting(NamedTuple, Generic[State]):
    """The first checkpoints at which a right and a wrong program differ."""

    board: State
    before: State  # the last on which they agree
    right: Checkpoint[State]
    wrong: Checkpoint[State]

    def reached(self, astray: bool) -> Checkpoint[State]:
        return self.wrong if astray else self.right


class Program(ABC, Generic[State]):
    """One run on one board. Each puzzle has a right program, and a mistake overrides part of it."""

    def __init__(self, board: State) -> None:
        self.board = board

    @abstractmethod
    def corrected(self) -> "Program[State]":
        """The right program, on the same board."""

    @abstractmethod
    def run(self) -> Iterator[Checkpoint[State]]:
        """From the start. A program that would never end says so, and ends."""

    @abstractmethod
    def tell(self, before: State, reached: Checkpoint[State]) -> list[Beat[State]]:
        """The way to the checkpoint that `run` has just given. It ends in a `pause`."""

    def tell_last(self, parting: Parting[State], astray: bool) -> list[Beat[State]]:
        """As `tell`, for this program's side of a parting or for the right one's.

        A puzzle adds to the last picture whatever makes the difference plain to see.
        """
        teller = self if astray else self.corrected()
        return teller.tell(parting.before, parting.reached(astray))

    def look(self, state: State) -> object:
        """All that somebody watching can see of a state."""
        return state

    def answer(self) -> Work[int | None]:
        """What the program prints, or None if it never ends, or not in any time allowed."""
        answer = None
        for checkpoint in self.run():
            answer = checkpoint.answer
            yield
        return answer

    def may_time_out(self) -> bool:
        """Whether the answer takes so much work that a slow language may not get there."""
        return False

    def is_certain(self) -> bool:
        """False if it meets a case that the rules leave open, where real programs differ."""
        return True

    def gives(self, answer: int) -> Work[bool]:
        return (yield from self.answer()) == answer


def pause(act: Act, state: State, says: Message, marks: tuple[Mark, ...] = ()) -> Beat[State]:
    """A beat in which to read what the program has done."""
    return Beat("pause", act, state, Position(state), READING_SECONDS, says, marks=marks)
