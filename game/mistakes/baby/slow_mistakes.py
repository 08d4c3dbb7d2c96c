"""The mistakes that give right answers in exponential time.

Their queues are counted here and never filled: a cell joins once for each way that leads to it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from game.core.message import Message, say
from game.mistakes.baby.program import Hunt
from game.mistakes.program import Checkpoint
from game.problems.beat import Beat, Mark
from game.rules.baby import Aquarium, holds
from game.rules.board import Cell, beside
from game.solvers.baby import nearest_food

# Cells queued in a whole run. Between the two, it depends on the language and the machine.
SURELY_QUICK = 20_000
SURELY_TOO_MANY = 5 * 10**9
LONGEST_LABEL = 99


def queued(tank: Aquarium, revisits: bool = False) -> Iterator[Counter[Cell]]:
    """For each distance from 0, how many times each cell is in the queue."""
    level = Counter([tank.shark])
    passed: set[Cell] = set()
    while level:
        yield level
        if not revisits:
            passed.update(level)
        following: Counter[Cell] = Counter()
        for cell, copies in level.items():
            for near in beside(tank.side, cell):
                if near not in passed and holds(tank.passable, near):
                    following[near] += copies
        level = following


def queued_before_food(tank: Aquarium) -> Counter[Cell]:
    """The least that any such program queues: it may stop at the sight of a fish."""
    distance, _ = nearest_food(tank) or (0, 0)
    levels = islice(queued(tank), distance)
    return Counter({cell: copies for level in levels for cell, copies in level.items()})


class MarksOnPop(Hunt):
    """Marks a cell when it leaves the queue, by when all its shortest ways have added it."""

    def longest_search(self, tank: Aquarium) -> Iterator[Counter[Cell]]:
        return queued(tank)

    def run(self) -> Iterator[Checkpoint[Aquarium]]:
        work, before = 0, self.board
        for reached in super().run():
            copies = queued_before_food(before) if reached.name == "eat" else Counter()
            if (work := work + copies.total()) > SURELY_TOO_MANY:
                yield Checkpoint("swamped", before, None)
                return
            yield reached._replace(name="crowded") if copies.total() > len(copies) else reached
            before = reached.state

    def may_time_out(self) -> bool:
        work = 0
        for reached in super().run():
            for level in self.longest_search(reached.state):
                if (work := work + level.total()) > SURELY_QUICK:
                    return True
        return False

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        *swim, rest = super().tell(before, reached)
        if reached.name in ("crowded", "swamped"):
            copies = queued_before_food(before).items()
            marks = (Mark(cell, str(it)) for cell, it in copies if 1 < it <= LONGEST_LABEL)
            rest = rest._replace(marks=tuple(marks))
        return [*swim, rest]

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        if reached.name in ("crowded", "swamped"):
            return say("mistakes.baby.crowded", most=max(queued_before_food(before).values()))
        return super().remark(before, reached, tied)


class NeverMarks(MarksOnPop):
    """Its search ends only at a fish, so one that is out of reach keeps it going for ever."""

    def longest_search(self, tank: Aquarium) -> Iterator[Counter[Cell]]:
        levels = queued(tank, revisits=True)
        if found := nearest_food(tank):
            return islice(levels, found[0] + 2)
        return levels if tank.food else iter(())
