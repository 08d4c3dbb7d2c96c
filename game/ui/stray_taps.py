"""Ignores taps that would land on a control which has only just appeared under the finger."""

from collections.abc import Hashable, Iterable
from math import dist
from typing import NamedTuple

from game.ui.geometry import Rect
from game.ui.ops import Point

DOUBLE_SECONDS, DOUBLE_REACH = 0.45, 24  # a press this soon and this near is half of a double one
GUARD_SECONDS = 1.5  # a guarded control that appears under the finger waits this long
CALM_SECONDS = 1  # and for this long since the last tap that it ignored


class Tap(NamedTuple):
    point: Point
    target: Hashable
    seconds_left: float = DOUBLE_SECONDS


class StrayTaps:
    def __init__(self) -> None:
        self._last: Tap | None = None
        self._waits: dict[Hashable, float] = {}  # the seconds that each guarded control has left

    def note(self, point: Point, target: Hashable, in_sight: Iterable[Hashable]) -> None:
        """Record a tap that counted. Guarded controls that were already in sight need not wait."""
        self._last, self._waits = Tap(point, target), dict.fromkeys(in_sight, 0)

    def forget(self) -> None:
        """The hand has gone on to something else."""
        self._last, self._waits = None, {}

    def update(self, seconds: float) -> bool:
        """Let time pass. True while more of it has to."""
        if last := self._last:
            self._last = last._replace(seconds_left=max(0, last.seconds_left - seconds))
        self._waits = {it: max(0, left - seconds) for it, left in self._waits.items()}
        return bool(self._last and self._last.seconds_left) or any(self._waits.values())

    def is_double(self, point: Point, target: Hashable, repeats: bool) -> bool:
        """The second half of a double tap never lands on what the first has revealed."""
        last = self._last
        if not (last and last.seconds_left and dist(last.point, point) <= DOUBLE_REACH):
            return False
        if repeats and target == last.target:
            return False
        longer = max(last.seconds_left, DOUBLE_SECONDS / 2)  # a third tap is ignored too
        self._last = last._replace(seconds_left=longer)
        return True

    def must_wait(self, control: Hashable, rect: Rect) -> bool:
        """Whether a guarded control still ignores taps. Its wait starts when it first shows."""
        if self._last and rect.inset(-DOUBLE_REACH).holds(self._last.point):
            return self._waits.setdefault(control, GUARD_SECONDS) > 0
        return False

    def prolong(self, control: Hashable) -> None:
        self._waits[control] = max(self._waits.get(control, 0), CALM_SECONDS)
