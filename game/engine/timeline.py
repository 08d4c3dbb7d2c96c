"""Beats and a cursor on them. Play, pause, step, reverse and scrub all just move the cursor."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil, floor, inf
from typing import Generic, NamedTuple

from game.core.message import Message
from game.problems.beat import Beat
from game.rules.board import Board, State

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Moment(NamedTuple, Generic[State]):
    """All that a picture of the board depends on."""

    beat: Beat[State]
    progress: float = 1
    quick: bool = False
    hurried: bool = False  # it passes too fast for small print, which a view may leave out

    @property
    def says(self) -> Message:
        return self.beat.quick.says if self.quick and self.beat.quick else self.beat.says


class Timeline:
    """At cursor 2.5, two beats are over and the third is half done.

    It never rests inside a beat. The `stops` are the cursors that a pause or a scrub comes to.
    """

    def __init__(self, beats: Sequence[Beat[Board]], stops: Sequence[int] = ()) -> None:
        self.beats = beats
        self.stops = stops or range(len(beats) + 1)
        self.cursor = 0.0
        self.stepping = False
        self._goal = inf

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.beats)

    @property
    def paused(self) -> bool:
        """By the viewer. One that has played to its end is not."""
        return self._goal != inf

    @property
    def playing(self) -> bool:
        return not (self.paused or self.at_end)

    @property
    def moving(self) -> bool:
        return self.playing or self._goal not in (self.cursor, inf)

    @property
    def share(self) -> float:
        """How far along it is, from 0 to 1, with the stops evenly spaced."""
        index = max(1, bisect_left(self.stops, self.cursor))
        last, following = self.stops[index - 1 : index + 1]
        passed = index - 1 + (self.cursor - last) / (following - last)
        return max(0, passed) / (len(self.stops) - 1)

    def moment(self, quick: bool, beats: Sequence[Beat[Board]] = ()) -> Moment[Board]:
        """Of its own beats, or of others that play beside them and wait if they end sooner."""
        beats = beats or self.beats
        index = min(max(0, ceil(self.cursor) - 1), len(beats) - 1)
        return Moment(beats[index], min(1, self.cursor - index), quick)

    def until_stop(self) -> Sequence[Beat[Board]]:
        """The beats still to begin before the next stop."""
        return self.beats[ceil(self.cursor) : self._next_stop()]

    def play(self) -> None:
        if self.at_end:
            self.cursor = 0
        self._goal, self.stepping = inf, False

    def pause(self, at_a_stop: bool) -> None:
        """Otherwise at the end of the present beat."""
        self.seek(self._next_stop() if at_a_stop else ceil(self.cursor))

    def scrub(self, share: float) -> None:
        self.seek(self.stops[round(share * (len(self.stops) - 1))])

    def seek(self, cursor: float) -> None:
        self.cursor = self._goal = min(max(cursor, 0), len(self.beats))
        self.stepping = False

    def finish(self) -> None:
        self.seek(len(self.beats))
        self._goal = inf

    def step(self, forward: bool = True) -> None:
        """Play one whole beat. One that is under way is finished first, so a step always shows."""
        cursor = self._goal if self.paused else self.cursor
        self.seek(ceil(cursor) if forward else cursor)
        goal = ceil(self.cursor) + (1 if forward else -1)
        self._goal, self.stepping = min(max(goal, 0), len(self.beats)), True

    def _next_stop(self) -> int:
        return self.stops[bisect_left(self.stops, self.cursor)]

    def advance(self, seconds: float, quick: bool) -> Sequence[Beat[Board]]:
        """Let time pass, and give the beats whose middle it passed."""
        start, goal = self.cursor, min(self._goal, len(self.beats))
        while seconds > 0 and self.cursor != goal:
            forward = goal > self.cursor
            index = floor(self.cursor) if forward else ceil(self.cursor) - 1
            beat = self.beats[index]
            length = beat.quick.seconds if quick and beat.quick else beat.seconds
            edge = min(index + 1, goal) if forward else max(index, goal)
            needed = abs(edge - self.cursor) * length
            share = min(1, seconds / needed)
            self.cursor = edge if share == 1 else self.cursor + (edge - self.cursor) * share
            seconds -= needed
        return self.beats[floor(start + 0.5) : floor(self.cursor + 0.5)]
