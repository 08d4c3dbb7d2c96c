"""A right program for adult shark, cut into the parts that people get wrong."""

from collections.abc import Iterator, Sequence

from game.core.work import Work
from game.mistakes.adult import telling
from game.mistakes.program import Checkpoint, Parting, Program
from game.problems.beat import Beat
from game.rules.adult import LAST_SECOND, NEVER, Reef, Shark, options, settle


class Simulation(Program[Reef]):
    last_second = LAST_SECOND

    def corrected(self) -> "Simulation":
        return Simulation(self.board)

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

    def memory(self, reef: Reef) -> object:
        """All but the sharks that its next moves depend on."""
        left = map(reef.time_left, range(reef.side**2))
        return [*zip(reef.owners, left, strict=True)]

    def run_briefly(self) -> Iterator[Checkpoint[Reef]]:
        """It ends as soon as the game repeats itself, which most that reach the limit do early."""
        sharks: object = None
        memory: object = None
        for checkpoint in self.run():
            reef = checkpoint.state
            if checkpoint.name == "second":
                if reef.sharks == sharks and self.memory(reef) == memory:
                    yield Checkpoint("end", reef, NEVER)
                    return
                if reef.seconds.bit_count() == 1:  # Brent's way to find a cycle
                    sharks, memory = reef.sharks, self.memory(reef)
            yield checkpoint

    def answer(self) -> Work[int | None]:
        answer = None
        for checkpoint in self.run_briefly():
            answer = checkpoint.answer
            yield
        return answer

    def is_certain(self) -> bool:
        """A mistake can leave a shark stuck where the rule does not."""
        reefs = (it.state for it in self.run_briefly() if it.name != "end")
        return all({*it.sharks}.isdisjoint(self.moves(it)) for it in reefs if it.rivals)

    def look(self, state: Reef) -> object:
        return state.sharks, telling.scents_in_sight(state), state.seconds

    def tell(self, before: Reef, reached: Checkpoint[Reef]) -> list[Beat[Reef]]:
        return telling.tell(before, self.moves(before), reached)

    def tell_last(self, parting: Parting[Reef], astray: bool) -> list[Beat[Reef]]:
        moves = self.corrected().moves(parting.before), self.moves(parting.before)
        return telling.tell_parting(parting, *moves, astray)
