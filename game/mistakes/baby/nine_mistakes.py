"""The mistakes with the 9 that marks the start: leaving it on the board, or not finding it."""

from game.core.message import Message, say
from game.mistakes.baby.program import Hunt, Trip
from game.mistakes.program import Checkpoint
from game.problems.beat import Beat, Mark
from game.rules.baby import SHARK_MARK, Aquarium, Cells, holds


class NineLeft(Hunt):
    """Never clears the 9 from its grid."""

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        nine = Mark(self.board.shark, str(SHARK_MARK))
        return [beat._replace(marks=(*beat.marks, nine)) for beat in super().tell(before, reached)]


class NineEaten(NineLeft):
    """Lets the shark cross the 9, but to a shark of size 10 it is a fish."""

    def __init__(self, board: Aquarium) -> None:
        super().__init__(board)
        self.nine: Cells = 1 << board.shark

    def food(self, tank: Aquarium) -> Cells:
        return super().food(tank) | (self.nine if tank.size > SHARK_MARK else 0)

    def eat(self, tank: Aquarium, trip: Trip) -> Aquarium:
        self.nine &= ~(1 << trip.goal)
        return super().eat(tank, trip)

    def marks(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> Cells:
        return 1 << self.board.shark

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        if reached.name == "eat" and reached.state.shark == self.board.shark:
            return say("mistakes.baby.eat_nine", seconds=reached.state.seconds)
        return super().remark(before, reached, tied)


class NineCarried(Hunt):
    """Moves the 9 along with the shark, which from size 10 on eats itself for ever."""

    def choose(self, tank: Aquarium) -> Trip | None:
        return None if tank.size > SHARK_MARK else super().choose(tank)

    def stop(self, tank: Aquarium) -> Checkpoint[Aquarium]:
        return Checkpoint("loop", tank, None) if tank.size > SHARK_MARK else super().stop(tank)

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        *swim, rest = super().tell(before, reached)
        if reached.name == "loop" and before.size > SHARK_MARK:
            nine = Mark(before.shark, str(SHARK_MARK))
            rest = rest._replace(says=say("mistakes.baby.eat_itself"), marks=(nine,))
        return [*swim, rest]


class NineAsFish(NineEaten):
    """Takes the 9 for a fish like any other, which is a wall until the shark is as big."""

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | (self.nine if tank.size < SHARK_MARK else 0)


class NineAsWall(NineLeft):
    """Never enters the 9's cell, at any size."""

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | 1 << self.board.shark


class MissesFirstColumn(Hunt):
    """Takes column 0 for "not found", and so starts from (0, 0), with the 9 left as a big fish."""

    def __init__(self, board: Aquarium) -> None:
        super().__init__(board)
        self.missed: Cells = 0 if board.shark % board.side else 1 << board.shark

    def start(self) -> Aquarium:
        return super().start()._replace(shark=0) if self.missed else super().start()

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | (self.missed if tank.size < SHARK_MARK else 0)

    def food(self, tank: Aquarium) -> Cells:
        return super().food(tank) | (self.missed if tank.size > SHARK_MARK else 0)

    def eat(self, tank: Aquarium, trip: Trip) -> Aquarium:
        self.missed &= ~(1 << trip.goal)
        return super().eat(tank, trip)

    def tell(self, before: Aquarium, reached: Checkpoint[Aquarium]) -> list[Beat[Aquarium]]:
        told = super().tell(reached.state if reached.name == "start" else before, reached)
        nine = Mark(self.board.shark, str(SHARK_MARK))
        return [beat._replace(marks=(*beat.marks, nine)) for beat in told]

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        if reached.name == "start" and reached.state.shark != self.board.shark:
            return say("mistakes.baby.start_in_corner")
        return super().remark(before, reached, tied)


class MissesFirstColumnAndEats(MissesFirstColumn):
    """The same, in a program that would eat a fish in its own cell."""

    def choose(self, tank: Aquarium) -> Trip | None:
        return Trip(0, tank.shark) if holds(tank.food, tank.shark) else super().choose(tank)


class MissesFirstColumnButClears(MissesFirstColumn):
    """The same, in a program that keeps only the fish, so that the 9 is water."""

    def start(self) -> Aquarium:
        tank, self.missed = super().start(), 0
        return tank


class MissesFirstColumnAndErases(MissesFirstColumn):
    """The same, in a program that then clears the cell that it takes for the shark's."""

    def start(self) -> Aquarium:
        tank = super().start()
        self.missed &= ~(1 << tank.shark)
        return tank._replace(schools=tuple(it & ~(1 << tank.shark) for it in tank.schools))


FIRST_COLUMN = (
    MissesFirstColumn,
    MissesFirstColumnAndEats,
    MissesFirstColumnButClears,
    MissesFirstColumnAndErases,
)
