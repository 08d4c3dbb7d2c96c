"""Where a watched program first parts from the rule, and the lesson that shows it.

moment    a place in a recording's list of changes
snapshot  one table as it stood from one moment until its next change
layout    the way that a table holds one number for each cell
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import Generic, NamedTuple, cast

from game.core.message import Message, say
from game.mistakes.program import Beats, Lesson
from game.mistakes.watcher import Path, Recording
from game.problems.beat import Beat
from game.rules.board import Cell, State

MARGINS = range(3)  # the rows and columns of padding that may come before the first cell
STRIDES = (1, 2)  # 2 where the input's pairs are left side by side


class SeenStep(NamedTuple):
    """One thing that the program was seen to do."""

    line: int
    cell: Cell  # where the shark eats, or where the fish arrives
    fish: int | None = None  # the fish that moves, or None for the shark


class Divergence(NamedTuple):
    """Plain data, so that it can cross from another process. Its kind is the key of `says`."""

    line: int | None  # None if the fault is something that no line does
    says: Message
    steps: tuple[SeenStep, ...]  # from the start of the game, as far as the fault
    facts: tuple[int, ...] = ()  # what else `retell` needs for this kind, such as a heading
    printed: int | None = None


class Follower(NamedTuple, Generic[State]):
    """How a puzzle follows a watched program. A proof is a board that the program gets right."""

    find_divergence: Callable[
        [State, Recording, int | None, Sequence[tuple[State, Recording]]], Divergence | None
    ]
    makes_a_good_proof: Callable[[State], bool]
    retell: Callable[[State, Divergence], Lesson]  # quick enough for one frame


class Snapshot(NamedTuple):
    moment: int
    until: int
    line: int
    table: int
    numbers: dict[Path, int]


class Layout(NamedTuple):
    origin: Path  # of the first cell
    row_axis: int  # which index of a path counts rows
    column_axis: int  # the same one, if the rows are laid end to end
    stride: int

    def path(self, side: int, cell: Cell) -> Path:
        path = list(self.origin)
        row, column = (0, cell) if self.row_axis == self.column_axis else divmod(cell, side)
        path[self.row_axis] += row
        path[self.column_axis] += column * self.stride
        return tuple(path)

    def paths(self, side: int) -> list[Path]:
        return [self.path(side, cell) for cell in range(side**2)]


def replay(recording: Recording) -> list[Snapshot]:
    snapshots: list[Snapshot] = []
    latest: dict[int, Snapshot] = {}
    end = len(recording["changes"])
    for moment, (line, table, edits) in enumerate(recording["changes"]):
        numbers = {}
        if before := latest.get(table):
            snapshots[before.moment] = before._replace(until=moment)
            numbers = dict(before.numbers)
        for path, number in edits:
            if number is None:
                del numbers[tuple(path)]
            else:
                numbers[tuple(path)] = number
        latest[table] = Snapshot(moment, end, line, table, numbers)
        snapshots.append(latest[table])
    return snapshots


def layouts(snapshot: Snapshot, side: int, wanted: Mapping[Cell, int]) -> Iterator[Layout]:
    """Each way in which a table holds these numbers. What it lacks counts as 0."""
    numbers = snapshot.numbers
    anchor = max(wanted, key=wanted.__getitem__)
    if not {*wanted.values()} <= {0, *numbers.values()}:
        return
    for path in (path for path, number in numbers.items() if number == wanted[anchor]):
        for axes, stride in product(combinations_with_replacement(range(len(path)), 2), STRIDES):
            offset = Layout((0,) * len(path), axes[0], axes[1], stride).path(side, anchor)
            origin = tuple(index - step for index, step in zip(path, offset, strict=True))
            layout = Layout(origin, axes[0], axes[1], stride)
            if all(origin[axis] in MARGINS for axis in axes) and all(
                numbers.get(layout.path(side, cell), 0) == number for cell, number in wanted.items()
            ):
                yield layout


def place(side: int, cell: Cell) -> Message:
    """Counted from 1, as in every other sentence."""
    return say("divergence.place", row=cell // side + 1, column=cell % side + 1)


class Traced(NamedTuple, Generic[State]):
    beat: Beat[State]
    line: int | None = None


class LastBeats(NamedTuple, Generic[State]):
    right: list[Beat[State]]
    wrong: list[Beat[State]]
    why: Message | None = None  # if there is more to say than the divergence does


def traced(beats: Iterable[Beat[State]], says: Message, line: int | None) -> list[Traced[State]]:
    """A story's own captions tell of routes and turns, which nobody saw the program take."""
    return [Traced(beat._replace(says=says, detail=None), line) for beat in beats]


def retold(
    common: list[Traced[State]],
    ending: LastBeats[State],
    divergence: Divergence,
    answer: int,
    as_seen: Callable[[Beat[State]], Beat[State]] = lambda beat: beat,
) -> Lesson:
    """`as_seen` takes out of a picture what was not seen in the program."""
    beats = [it.beat for it in common]
    return Lesson(
        cast(Beats, beats + ending.right),
        cast(Beats, [*map(as_seen, beats + ending.wrong)]),
        len(beats),
        answer,
        divergence.printed,
        lines=(*(it.line for it in common), *(divergence.line for _ in ending.wrong)),
        why=ending.why,
    )
