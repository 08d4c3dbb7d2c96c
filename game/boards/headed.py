"""The format of a puzzle whose first line says how many lines follow, and how long each is."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.boards.interface import CellError, Format, Rows
from game.core.message import Message, say
from game.rules.board import State

Head = Sequence[int]


class Part(NamedTuple):
    """Lines of one kind. The first part of a board is its head."""

    height: int
    width: int
    key: str  # of the message that it has `count` lines and not `expected`
    name: Callable[[int], Message]  # of one of its lines
    # Its lines -> all that is wrong in them. One that could not be read is empty.
    faults: Callable[[Rows], Iterator[CellError]]

    def miscount(self, count: int) -> Message:
        return say(self.key, count=count, expected=self.height)

    def misfit(self, index: int, count: int) -> Message:
        return say("boards.line_length", name=self.name(index), count=count, expected=self.width)


class HeadedFormat(Format[State]):
    head_width: int

    @abstractmethod
    def parts(self, head: Head) -> Sequence[Part]:
        """Of a board with such a first line, if any board could have it, faults and all."""

    @abstractmethod
    def stock(self, lines: Rows) -> State:
        """The board, from lines that have no fault."""

    @abstractmethod
    def is_sign(self, numbers: tuple[int, ...]) -> bool:
        """Whether a board of this kind may be close by. The reader looks for one nowhere else."""

    def head_for(self, body: Rows) -> Head:
        """A first line that would suit the start of these lines, where their shape tells."""
        return ()

    def wrong_head(self, head: Head, due: Head) -> Message | None:
        """Why a first line does not go with sound lines that call for `due`, if it does not."""
        return None

    def parse(self, lines: Rows) -> State:
        for error in self.faults(lines):
            raise error
        return self.stock(lines)

    def faults(self, lines: Rows) -> Iterator[CellError]:
        """Those of the first part that has any, and perhaps more."""
        parts = self.parts(lines[0]) if lines and len(lines[0]) == self.head_width else ()
        if not parts:
            yield CellError(say("boards.not_exact"))
        start = 0
        for part in parts:
            rows = lines[start : None if part is parts[-1] else start + part.height]
            if len(rows) != part.height:
                yield CellError(part.miscount(len(rows)))
            for index, row in enumerate(rows):
                if len(row) != part.width:
                    yield CellError(part.misfit(index, len(row)))
            yield from part.faults(rows)
            start += part.height
