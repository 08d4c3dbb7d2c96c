"""Models of right and wrong programs, which can be followed one checkpoint at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from game.core.message import Message, say
from game.core.work import Work, finish
from game.problems.beat import Act, Beat, Mark
from game.problems.position import Position
from game.problems.problem import Problem
from game.rules.board import Board, State

READING_SECONDS = 1.2

Beats = list[Beat[Board]]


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


def prediction(form: Form[Board], board: Board) -> int | None:
    return finish(form(board).answer())


def exposes(problem: Problem[Board], form: Form[Board], board: Board) -> bool:
    return prediction(form, board) != problem.answer(board)


def combined(one: Form[Board], other: Form[Board]) -> Form[Board] | None:
    """A form overrides part of the right program, so a class derived from two has both faults."""
    if not (isinstance(one, type) and isinstance(other, type)):
        return None
    if issubclass(one, other) or issubclass(other, one):
        return None
    return type(f"{one.__name__}And{other.__name__}", (other, one), {})


class Lesson(NamedTuple):
    right: Beats
    wrong: Beats
    parting: int  # the two lists tell the same steps before this index
    right_answer: int
    wrong_answer: int | None  # None if the wrong program gives none
    why: Message | None = None  # the reason that fits the final pictures
    mistake: Mistake[Board] | None = None  # the one that is shown
