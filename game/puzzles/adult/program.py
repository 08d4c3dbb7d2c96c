"""A right program for adult shark, cut into the parts that people get wrong."""

from collections.abc import Iterator, Sequence

from game.checking.program import Checkpoint, Parting, Program
from game.engine.beat import Beat
from game.puzzles.adult import telling
from game.rules.adult import LAST_SECOND, NEVER, Reef, Shark, options, settle


class Patrol(Program[Reef]):
    last_second = LAST_SECOND

    def corrected(self) -> "Patrol":
        return Patrol(self.board)

    def start(self) -> Reef:
        return self.board

    def choose(self, reef: Reef, shark: Shark) -> Shark:
        return options(reef, shark)[0]

    def moves(self, reef: Reef) -> list[Shark]:
        return [self.choose(reef, shark) for shark in reef.sharks]

    def arrive(self, reef: Reef, moved: Sequence[Shark]) -> Reef:
        """Of those in one cell, the first in `moved` stays."""
        return settle(reef, moved)

    def is_won(self, reef: Reef) -> bool:
        return len(reef.sharks) == 1

    def run(self) -> Iterator[Checkpoint[Reef]]:
        reef = self.start()
        yield Checkpoint("start", reef, 0)
        while not self.is_won(reef) and reef.seconds < self.last_second:
            reef = self.arrive(reef, self.moves(reef))
            yield Checkpoint("second", reef, reef.seconds)
        yield Checkpoint("end", reef, reef.seconds if self.is_won(reef) else NEVER)

    def is_certain(self) -> bool:
        """A mistake can leave a shark stuck where the rule does not."""
        reefs = (it.state for it in self.run() if it.name != "end")
        return all({*it.sharks}.isdisjoint(self.moves(it)) for it in reefs if it.rivals)

    def look(self, state: Reef) -> object:
        return state.sharks, telling.scents_in_sight(state), state.seconds

    def tell(self, before: Reef, reached: Checkpoint[Reef]) -> list[Beat[Reef]]:
        return telling.tell(before, self.moves(before), reached)

    def tell_last(self, parting: Parting[Reef], astray: bool) -> list[Beat[Reef]]:
        moves = self.corrected().moves(parting.before), self.moves(parting.before)
        return telling.tell_parting(parting, *moves, astray)
