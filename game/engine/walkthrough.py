"""An algorithm's run, line by line, and a place in it.

A run can have a million steps, so it comes as parts, whose steps are made when they are reached.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from game.core.message import Message
from game.problems.beat import Facts
from game.rules.board import NOWHERE, Cell

Picture = TypeVar("Picture")
FINEST = 0  # of the sizes of step


class Question(NamedTuple, Generic[Picture]):
    asks: Message
    answer: Cell
    why: Message
    picture: Picture | None = None  # while it is open, if the step before would distract
    about: Cell = NOWHERE


class CodeStep(NamedTuple, Generic[Picture]):
    tag: str  # of its lines in the listing
    size: int  # the largest size of step that stops here
    says: Message
    variables: Facts
    picture: Picture
    question: Question[Picture] | None = None  # to ask before it is shown


class Part(NamedTuple, Generic[Picture]):
    steps: Callable[[], Sequence[CodeStep[Picture]]]
    only_finest: bool = False  # so that larger steps can pass it without making it


class Place(NamedTuple):
    part: int
    step: int


class Cursor(Generic[Picture]):
    """The last part has one step, which ends the run."""

    def __init__(self, parts: Sequence[Part[Picture]]) -> None:
        self._parts, self.place, self.end = parts, Place(0, 0), Place(len(parts) - 1, 0)
        self._steps = lru_cache(maxsize=4)(lambda part: parts[part].steps())

    def step_at(self, place: Place) -> CodeStep[Picture]:
        return self._steps(place.part)[place.step]

    @property
    def step(self) -> CodeStep[Picture]:
        return self.step_at(self.place)

    def places(self, start: Place, forward: bool, size: int) -> Iterator[Place]:
        """Those after `start`, or before it, at which a step of that size might stop."""
        for part in range(start.part, len(self._parts)) if forward else range(start.part, -1, -1):
            if size == FINEST or not self._parts[part].only_finest:
                places = [Place(part, step) for step in range(len(self._steps(part)))]
                yield from (
                    (it for it in places if it > start)
                    if forward
                    else (it for it in reversed(places) if it < start)
                )

    def before(self, place: Place) -> Place:
        return next(self.places(place, False, FINEST), place)

    @property
    def share(self) -> float:
        """How far along it is, from 0 to 1. Every part is as long as any other."""
        return self.place.part / self.end.part + self.place.step * self.notch

    @property
    def notch(self) -> float:
        """The share of one step."""
        return 1 / self.end.part / len(self._steps(self.place.part))

    def scrub(self, share: float) -> None:
        part, within = divmod(share * self.end.part, 1)
        count = len(self._steps(int(part)))
        passed, step = divmod(round(within * count), count)
        self.place = min(Place(int(part) + passed, step), self.end)
