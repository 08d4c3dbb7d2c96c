"""One step of a story. Play, auto-play, lessons and `solve --trace` all read the same beats."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.core.message import Message
from game.problems.position import Position
from game.rules.board import Cell, State

STEP_SECONDS = 0.9

Item = TypeVar("Item")
Fact = int | Sequence["Fact"] | None
Facts = dict[str, Fact]


class Act(Protocol):
    """What happens in a beat, in a form that the puzzle's own view can draw."""

    def facts(self) -> Facts:
        """The same, in the numbers that a student's own program would have."""


class Quick(NamedTuple):
    """How a beat plays when it is one of a quick run, too quick for a caption of its own."""

    seconds: float
    says: Message


class SearchProgress(NamedTuple):
    reached: int  # the `order` of the latest position
    best: int


class Mark(NamedTuple):
    """A cell to look at: ringed, or labelled with a number that a program has in it."""

    cell: Cell
    label: str = ""


class Beat(NamedTuple, Generic[State]):
    name: str
    act: Act
    state: State  # once the beat is over
    position: Position[State]  # where the move that it is part of leads
    seconds: float
    says: Message
    detail: Message | None = None
    quick: Quick | None = None
    search: SearchProgress | None = None
    sound: str = ""
    marks: tuple[Mark, ...] = ()


def coordinates(side: int, cell: Cell) -> Fact:
    return divmod(cell, side)


def as_rows(side: int, cells: Sequence[Item]) -> list[Sequence[Item]]:
    return [cells[start : start + side] for start in range(0, side**2, side)]


def spell_facts(facts: Facts, most: int | None = None) -> str:
    """As `name = value` pairs: a tuple in round brackets, and at most `most` of a list."""

    def spell(fact: Fact) -> str:
        if not isinstance(fact, Sequence):
            return str(fact)
        items = [spell(item) for item in fact[:most]]
        if fact and isinstance(fact, tuple) and isinstance(fact[0], int):
            return f"({','.join(items)})"
        more = [f"+{len(fact) - len(items)}"] if len(fact) > len(items) else []
        return f"[{' '.join(items + more)}]"

    return ", ".join(f"{name} = {spell(fact)}" for name, fact in facts.items() if fact is not None)


class Step(NamedTuple, Generic[State]):
    """All that a problem which is no game has to say about one step."""

    name: str
    state: State  # once it is over
    says: Message
    cells: Sequence[Cell] = ()  # to look at
    variables: Facts | None = None
    detail: Message | None = None
    seconds: float = STEP_SECONDS
    sound: str = ""

    def facts(self) -> Facts:
        return self.variables or {}


def as_beats(board: State, steps: Iterable[Step[State]], key: str = "") -> Iterator[Beat[State]]:
    """A position's parent has the state before the step, and its depth counts the `key` steps."""
    before = Position(board)
    for step in steps:
        after, marks = Position(step.state, before), tuple(map(Mark, step.cells))
        after.depth = before.depth + (key in ("", step.name))
        beat = Beat(step.name, step, step.state, after, step.seconds, step.says, step.detail)
        yield beat._replace(sound=step.sound, marks=marks)
        before = after
