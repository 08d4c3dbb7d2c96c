"""What a puzzle must say about its numbers to be written, saved and shared."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from game.core.message import GameError, Message
from game.rules.board import State

Rows = Sequence[Sequence[int]]
Choices = Sequence[int]  # all that one number of a share code could be


class CellError(GameError):
    """A fault in the numbers of a board. Where it is lets the reader name the line."""

    def __init__(
        self, message: Message, row: int = 0, column: int = 0, twin: tuple[int, int] | None = None
    ) -> None:
        super().__init__(message)
        self.row, self.column = row, column  # a column of numbers, not of cells
        self.twin = twin  # where the same thing already is: either may be the typo


class Format(ABC, Generic[State]):
    name: Message  # "a teen shark sea"
    tag: int  # stands for the puzzle in share codes, for ever
    least_answer = 0  # a file that states a lower one means something else by it

    @abstractmethod
    def lines(self, board: State) -> list[list[int]]:
        """A starting board as the judge gives it to a program."""

    @abstractmethod
    def parse(self, lines: Rows) -> State:
        """The reverse of `lines`. Anything else is a CellError: it never guesses."""

    @abstractmethod
    def is_draft(self, lines: Rows) -> bool:
        """Whether the editor can show these lines, which need not be a valid board yet."""

    @abstractmethod
    def pack(self, board: State) -> Iterator[tuple[int, Choices]]:
        """The board for a share code: numbers, each with the choices that it is one of."""

    @abstractmethod
    def unpack(self, take: Callable[[Choices], int]) -> State:
        """The reverse of `pack`. `take` gives the next number."""
