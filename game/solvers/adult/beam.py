"""Breadth-first search over reefs, one ring for each second, keeping the most promising of each.

A beam that is wide enough to keep them all is a plain BFS, and so exact. A narrower one notes how
soon the reefs that it dropped could have been won, so it too knows how good its answer is.
"""

from array import array
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from game.core.work import Work
from game.rules.adult import Reef, Shark, favourite, options, settle
from game.rules.board import Cell
from game.solvers.adult.bounds import distances, first_stray, is_hopeless, seconds_to_meet, span
from game.solvers.meter import Meter

Line = tuple[Cell, "Line"] | None  # the last move, and the line before it

OWNERS = 512  # more than there can be sharks
FOR_GOOD = 1001  # longer than any scent lasts


class ChaseNode(NamedTuple):
    """One second that is not played yet, since most are dropped. The least is most promising."""

    rivals: int  # that it leaves
    spread: int  # the steps to the nearest of them, plus the widest gap between two sharks
    turn: int  # breaks ties
    soonest: int  # no game that goes this way is won before this second
    before: Reef
    moved: list[Shark]
    line: Line


class Beam:
    """One search for a win before the second `to_beat`."""

    def __init__(self, width: int, to_beat: int, meter: Meter) -> None:
        self.width, self.to_beat, self.meter = width, to_beat, meter
        self.bound = to_beat  # no win that was passed over comes before this second
        self.seen: set[bytes] = set()
        self.turns = count()

    def search(self, start: Reef) -> Work[tuple[Cell, ...] | None]:
        """The moves of the first win that it comes to."""
        has_strays = first_stray(start) is not None
        ring: list[ChaseNode] = []  # a heap
        self.branch(start, None, ring)
        while ring:
            following: list[ChaseNode] = []
            room = self.width
            while ring and room and self.meter.left > 0:
                step = heappop(ring)
                reef = settle(step.before, step.moved)
                if not reef.rivals:
                    self.bound = min(self.bound, reef.seconds)
                    return moves_of(step.line)
                if self.is_new(reef) and not (has_strays and is_hopeless(reef)):
                    self.branch(reef, step.line, following)
                    room -= 1
                if self.meter.spend(effort(reef)):
                    yield
            while ring:
                self.bound = min(self.bound, ring.pop().soonest)
                if self.meter.spend(1):
                    yield
            ring = following
        return None

    def branch(self, reef: Reef, line: Line, ring: list[ChaseNode]) -> None:
        """Add each of the player's moves that might still win in time."""
        rivals = [favourite(reef, rival) for rival in reef.rivals]
        cells = list({rival.cell for rival in rivals})
        apart = span(cells, reef.side)
        for move in options(reef, reef.sharks[0]):
            steps_to = distances(reef.side)[move.cell]
            gaps = [steps_to[cell] for cell in cells if cell != move.cell]
            widest = max([apart, *gaps])
            soonest = reef.seconds + 1 + seconds_to_meet(widest)
            if soonest < self.to_beat:
                promise = len(gaps), min(gaps, default=0) + widest, next(self.turns)
                heappush(
                    ring, ChaseNode(*promise, soonest, reef, [move, *rivals], (move.cell, line))
                )

    def is_new(self, reef: Reef) -> bool:
        """Whether no reef with the same future has come up, in this second or an earlier one.

        That leaves out the clock, the way that the player faces, scents that are gone, and the
        age of those that will outlast the search.
        """
        now, end = reef.seconds, self.to_beat - 1
        numbers = [
            0 if gone_at <= now else owner + OWNERS * (gone_at - now if gone_at < end else FOR_GOOD)
            for owner, gone_at in zip(reef.owners, reef.gone_at, strict=True)
        ]
        numbers.append(reef.shark)
        for rival in reef.rivals:
            numbers += rival
        known = len(self.seen)
        self.seen.add(array("i", numbers).tobytes())  # small, and no work for the garbage collector
        return len(self.seen) > known


def effort(reef: Reef) -> int:
    """The work of searching one reef. Its memory grows in the same way, so a budget caps both."""
    return 16 + 2 * len(reef.sharks) + reef.side**2 // 8


def moves_of(line: Line) -> tuple[Cell, ...]:
    moves = []
    while line:
        cell, line = line
        moves.append(cell)
    return tuple(reversed(moves))
