"""Where a watched program has its sharks after each second.

shape    a way in which a table says where each shark is
reading  a variable, a shape, and a source line that runs once a second, at which to look

A reading is believed only if it has shown a whole game just as the rule plays it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from game.mistakes.divergence import Snapshot, replay
from game.mistakes.watcher import Path, Recording
from game.rules.adult import Reef
from game.rules.board import Cell
from game.solvers.adult import simulate

FIRSTS = 0, 1  # what the first row and column, the first shark, or the first second may be called
MOST_FIELDS = 6  # of a cell, or of a shark's record

Places = frozenset[tuple[int, Cell]]  # of sharks, by number
Points = Iterator[tuple[int, int, int]]  # a number, a row and a column


class OnGrid(NamedTuple):
    """Shark numbers at [row][column], or in one field of what is there, or in a list there."""

    field: Path | None  # None for any

    def points(self, numbers: dict[Path, int]) -> Points:
        for path, number in numbers.items():
            if len(path) > 1 and self.field in (None, path[2:]):
                yield number, path[0], path[1]


class InRecords(NamedTuple):
    """A record for each shark, in a list or a dict."""

    row: Path  # fields
    column: Path
    number: Path | None  # None if a record's index says whose it is
    first: int  # the program's number for shark 1

    def points(self, numbers: dict[Path, int]) -> Points:
        for path, row in numbers.items():
            if path[1:] == self.row and (column := numbers.get(path[:1] + self.column)) is not None:
                name = numbers.get(path[:1] + self.number) if self.number else path[0]
                if name is not None:
                    yield name - self.first + 1, row, column


class SharkReading(NamedTuple):
    variable: str
    shape: OnGrid | InRecords
    first_index: int
    clock: int  # the source line that runs once a second
    first_second: int  # 0 or 1: the seconds already played when that line first runs


class SeenSecond(NamedTuple):
    """What one reading shows after one second."""

    places: Places
    arrivals: dict[tuple[int, Cell], Snapshot]  # the change that first put a shark in a cell


def places_in(reef: Reef) -> Places:
    return frozenset((it.number, it.cell) for it in reef.sharks)


class SeenSharks:
    def __init__(self, board: Reef, recording: Recording) -> None:
        self.board, self.passes = board, dict(recording["passes"])
        self.rule = [board, *simulate(board)]
        self.histories: dict[str, list[Snapshot]] = defaultdict(list)
        for snapshot in replay(recording):
            self.histories[recording["names"][snapshot.table]].append(snapshot)

    def places(self, reading: SharkReading, snapshot: Snapshot) -> Places:
        side, first_index = self.board.side, reading.first_index
        inside, sharks = (
            range(first_index, first_index + side),
            range(1, len(self.board.sharks) + 1),
        )
        return frozenset(
            (number, (row - first_index) * side + column - first_index)
            for number, row, column in reading.shape.points(snapshot.numbers)
            if number in sharks and row in inside and column in inside
        )

    def changes(self, reading: SharkReading, second: int) -> list[Snapshot]:
        """Those of its variable in one second, if the program was seen to finish that."""
        history, passes = self.histories[reading.variable], self.passes.get(reading.clock, [])
        moments = [0] * reading.first_second + passes
        if second >= len(moments):
            return []
        bounds = moments[second - 1 : second + 1]
        start, stop = (bisect_left(history, it, key=lambda it: it.moment) for it in bounds)
        return history[start:stop]

    def frame(self, reading: SharkReading, second: int) -> SeenSecond | None:
        changes = self.changes(reading, second)
        arrivals = {place: it for it in changes[::-1] for place in self.places(reading, it)}
        return SeenSecond(self.places(reading, changes[-1]), arrivals) if changes else None

    def seconds(self, reading: SharkReading) -> int:
        return len(self.passes.get(reading.clock, [])) + reading.first_second - 1

    def proven(self) -> Iterator[SharkReading]:
        """Each that shows every second of the rule's game, and no more."""
        seconds = range(1, len(self.rule))
        clocks = [
            (line, first)
            for line, first in product(self.passes, FIRSTS)
            if len(self.passes[line]) + first == len(self.rule)
        ]
        for variable, history in list(self.histories.items()):
            for shape, first_index, clock in product(shapes(history), FIRSTS, clocks):
                reading = SharkReading(variable, shape, first_index, *clock)
                if all(self.agrees(reading, second) for second in seconds):
                    yield reading

    def agrees(self, reading: SharkReading, second: int) -> bool:
        changes = self.changes(reading, second)
        return bool(changes) and self.places(reading, changes[-1]) == places_in(self.rule[second])


def shapes(history: list[Snapshot]) -> Iterator[OnGrid | InRecords]:
    paths = {path for snapshot in history for path in snapshot.numbers if len(path) > 1}
    if len(inner := {path[2:] for path in paths}) <= MOST_FIELDS:
        yield from map(OnGrid, [*sorted(inner), None])
    fields = sorted({path[1:] for path in paths})[:MOST_FIELDS]
    pairs = [*pairwise(fields)]
    for (row, column), first in product(pairs + [it[::-1] for it in pairs], FIRSTS):
        names = None, *(it for it in fields if it not in (row, column))
        yield from (InRecords(row, column, it, first) for it in names)
