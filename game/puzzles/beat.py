"""One step of a story. The animation, its captions and `solve --trace` all read the same beats."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.core.message import Message
from game.puzzles.position import Position, State
from game.rules.board import Cell

Item = TypeVar("Item")
Fact = int | Sequence["Fact"] | None
Facts = dict[str, Fact]


class Event(Protocol):
    def facts(self) -> Facts:
        """What happened, in the numbers that a student's own program would have."""


class Rush(NamedTuple):
    """How a beat plays when it is one of a quick run, too quick for a caption of its own."""

    seconds: float
    says: Message


class Tally(NamedTuple):
    """How far a search has come."""

    reached: int  # the `order` of the latest position
    best: int


class Beat(NamedTuple, Generic[State]):
    name: str
    event: Event
    state: State  # once the beat is over
    position: Position[State]  # where a player who takes over carries on
    seconds: float
    says: Message
    detail: Message | None = None
    rush: Rush | None = None
    tally: Tally | None = None


def coordinates(side: int, cell: Cell) -> Fact:
    return list(divmod(cell, side))


def as_rows(side: int, cells: Sequence[Item]) -> list[Sequence[Item]]:
    return [cells[start : start + side] for start in range(0, side**2, side)]


def spell_facts(facts: Facts, most: int | None = None) -> str:
    """As `name = value` pairs, with no more than `most` items of a list."""

    def spell(fact: Fact) -> str:
        if not isinstance(fact, Sequence):
            return str(fact)
        items = [spell(item) for item in fact[:most]]
        if fact and isinstance(fact[0], int):
            return f"({','.join(items)})"
        more = [f"+{len(fact) - len(items)}"] if len(fact) > len(items) else []
        return f"[{' '.join(items + more)}]"

    return ", ".join(f"{name} = {spell(fact)}" for name, fact in facts.items() if fact is not None)
