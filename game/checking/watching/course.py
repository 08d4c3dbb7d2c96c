"""The rule's run on a board, in the terms that a program's variables can be compared with.

stage     how many of the rule's steps are over. Stage 0 is the board as it is given.
quantity  something that a program may keep, such as the grid of fish or the time
table     a quantity's numbers by index: two for a grid, one for a list, none for a counter
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from game.checking.watching.recording import REACH
from game.problems.beat import Beat, Fact
from game.problems.problem import Problem
from game.rules.board import Board

MOST_STEPS = 2500

Index = tuple[int, ...]
Table = dict[Index, int | None]  # None where there is nothing, which programs mark as they like


class Phase(Enum):
    AFTER = auto()
    AFTER_ALL = auto()  # of the steps of one name that come in a row
    BEFORE = auto()
    BEFORE_NEXT = auto()  # as at the foot of a loop, which is not before the first round


class Rhythm(NamedTuple):
    """When a place in a program is passed, going by the rule's steps of one name."""

    step: str
    phase: Phase

    @property
    def before(self) -> bool:
        return self.phase in (Phase.BEFORE, Phase.BEFORE_NEXT)


class Course:
    def __init__(self, problem: Problem[Board], board: Board) -> None:
        self.problem, self.board = problem, board
        self.beats: list[Beat[Board]] = [*islice(problem.steps(board), MOST_STEPS)]
        self.whole = len(self.beats) < MOST_STEPS
        self._depths = [0, *(beat.position.depth for beat in self.beats)]
        self.sequel = cache(self._sequel)
        self._facts = problem.variables or problem.facts
        self._kept = [name for name, it in self._facts(board).items() if has_order(it, board.side)]
        self._tables: dict[Board, dict[str, Table]] = {}

    def state(self, stage: int) -> Board:
        return self.beats[stage - 1].state if stage else self.board

    def tables(self, stage: int) -> dict[str, Table]:
        if (state := self.state(stage)) not in self._tables:
            facts = self._facts(state)
            self._tables[state] = dict(
                it for name in self._kept for it in tables_of(name, facts[name])
            )
        return self._tables[state]

    def _sequel(self, stage: int) -> range:
        """The stages that build on this one, which is all the rest unless a search backs up."""
        depths = self._depths
        later = range(stage, len(depths))
        return range(stage, next((it for it in later if depths[it] < depths[stage]), len(depths)))

    def end_of_round(self, stage: int) -> int:
        depths = self._depths
        others = (it for it in range(stage, len(depths)) if depths[it] != depths[stage])
        return next(others, len(depths)) - 1

    @cached_property
    def stages(self) -> dict[Rhythm, list[int]]:
        """At which a place of each rhythm is passed."""
        after: dict[str, list[int]] = {}
        for stage, beat in enumerate(self.beats, start=1):
            after.setdefault(beat.name, []).append(stage)
        rhythms, rounds = {}, len(after.get(self.problem.key_step, ()))
        for name, stages in after.items():
            # Counting steps that are rare, or that change nothing, would soon lose the place.
            acts = any(self.state(it) != self.state(it - 1) for it in stages)
            if len(stages) == rounds or (acts and len(stages) > rounds):
                rhythms[Rhythm(name, Phase.AFTER)] = stages
                rhythms[Rhythm(name, Phase.AFTER_ALL)] = sorted(
                    {*stages} - {it - 1 for it in stages}
                )
                rhythms[Rhythm(name, Phase.BEFORE)] = [it - 1 for it in stages]
                rhythms[Rhythm(name, Phase.BEFORE_NEXT)] = [it - 1 for it in stages[1:]]
        return rhythms


def has_order(fact: Fact, side: int) -> bool:
    """A list of cells or of other records has none: each program keeps it in its own."""
    rows = [it for it in fact if isinstance(it, Sequence)] if isinstance(fact, Sequence) else []
    return fact != [] and (not rows or {len(rows), *map(len, rows)} == {side})


def tables_of(name: str, fact: Fact) -> Iterator[tuple[str, Table]]:
    """A pair of coordinates is two counters."""
    if isinstance(fact, tuple) and all(isinstance(it, int) for it in fact):
        yield from ((f"{name}.{at}", dict(entries(it))) for at, it in enumerate(fact))
    else:
        yield name, dict(entries(fact))


def entries(fact: Fact, index: Index = ()) -> Iterator[tuple[Index, int | None]]:
    if isinstance(fact, Sequence):
        for at, part in enumerate(fact[: REACH - 2]):  # a program's own may be padded
            yield from entries(part, (*index, at))
    else:
        yield index, fact
