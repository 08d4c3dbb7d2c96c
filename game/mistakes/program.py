"""A model of somebody's program, which can be followed one event at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from game.core.message import Message
from game.core.work import Work
from game.rules.board import Board, Cell

State = TypeVar("State", bound=Board)


class Event(NamedTuple, Generic[State]):
    act: str
    state: State  # just after the act
    answer: int | None  # what the program has found so far; None once it can never end


class Scene(NamedTuple):
    """An event, ready to be drawn."""

    state: Board
    says: Message
    path: tuple[Cell, ...] = ()  # the shark's way here from the scene before, without its start
    marks: tuple[Cell, ...] = ()  # cells to ring
    leftover: tuple[Cell, str] | None = (
        None  # a number that the program has in a cell, and we do not
    )


class Program(ABC, Generic[State]):
    """One run on one board. Each puzzle has a right program, and a mistake overrides part of it."""

    def __init__(self, board: State) -> None:
        self.board = board

    @abstractmethod
    def run(self) -> Iterator[Event[State]]:
        """Every event, from the start. A program that would never end says so, and ends."""

    @abstractmethod
    def scene(self, before: State, event: Event[State]) -> Scene:
        """Tell the event that `run` has just given."""

    def look(self, state: State) -> object:
        """All that somebody watching can see of a state."""
        return state

    def answer(self) -> Work[int | None]:
        """What the program prints, or None if it never ends."""
        answer = None
        for event in self.run():
            answer = event.answer
            yield
        return answer

    def gives(self, answer: int) -> Work[bool]:
        return (yield from self.answer()) == answer
