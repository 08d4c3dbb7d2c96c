"""The mistakes that people make in baby shark. Each overrides a part of the right `Hunt`."""

from game.checking.mistake import Mistake
from game.checking.program import Checkpoint
from game.core.message import Message, say
from game.engine.beat import Beat, Mark
from game.puzzles.baby.program import Hunt, Trip, bigger_than, smaller_than, without_walls
from game.puzzles.baby.queue_mistakes import POP_COUNTS, ROW_THEN_QUEUE, FirstFound, top_row
from game.puzzles.baby.slow_mistakes import MarksOnPop, NeverMarks
from game.rules.baby import SHARK_MARK, Aquarium, Cells, first, holds, members, stock
from game.rules.board import Cell
from game.solvers.baby import path, rings


def waves(tank: Aquarium) -> list[Cells]:
    return list(rings(tank.side, tank.passable, tank.shark))


def out_of_reach(tank: Aquarium) -> Cells:
    return tank.food & ~sum(waves(tank))


class NoSearch(Hunt):
    """Has no BFS at all: measures rows plus columns to every smaller fish."""

    def walls(self, tank: Aquarium) -> Cells:
        return 0


class StraightLine(Hunt):
    """Searches to learn which fish it can reach, and then measures rows plus columns to them."""

    def choose(self, tank: Aquarium) -> Trip | None:
        in_reach = tank.food ^ out_of_reach(tank)
        return super().choose(without_walls(tank)._replace(food=in_reach))

    def route(self, tank: Aquarium, goal: Cell) -> list[Cell]:
        return path(without_walls(tank), goal)


class StraightLineToChoose(StraightLine):
    """Chooses by straight line, but counts the real way there."""

    def choose(self, tank: Aquarium) -> Trip | None:
        trip = super().choose(tank)
        return trip and Hunt.choose(self, tank._replace(food=1 << trip.goal))


class ThroughWallsAtLast(Hunt):
    """When the search finds nothing, goes straight to a fish that is left."""

    def choose(self, tank: Aquarium) -> Trip | None:
        return super().choose(tank) or super().choose(without_walls(tank))


class ThroughWallsIfNearer(Hunt):
    """A fish that the search missed keeps its straight-line distance, and competes with it."""

    def choose(self, tank: Aquarium) -> Trip | None:
        missed = without_walls(tank)._replace(food=out_of_reach(tank))
        return min(filter(None, map(super().choose, (tank, missed))), default=None)


class UnreachedAtZero(Hunt):
    """Reads a fish's distance from the table, even where the search never wrote one."""

    blank = 0

    def choose(self, tank: Aquarium) -> Trip | None:
        missed = out_of_reach(tank)
        return Trip(self.blank, first(missed)) if missed else super().choose(tank)


class UnreachedAtMinusOne(UnreachedAtZero):
    blank = -1


class FailedSearchTimed(Hunt):
    """Searches while any smaller fish is left, and its clock runs in the search that fails."""

    free_rings = 0

    def stop(self, tank: Aquarium) -> Checkpoint[Aquarium]:
        wasted = len(waves(tank)) - self.free_rings if tank.food else 0
        return super().stop(tank._replace(seconds=tank.seconds + wasted))


class FailedSearchDepth(FailedSearchTimed):
    """The same, adding the distance of the last cell that it took from the queue."""

    free_rings = 1


class SearchesForEver(Hunt):
    """Loops while any smaller fish is left."""

    def stop(self, tank: Aquarium) -> Checkpoint[Aquarium]:
        return Checkpoint("loop", tank, None) if tank.food else super().stop(tank)


class EndsIfAnyMissed(Hunt):
    """Searches for each smaller fish, and takes one failed search for the end of the hunt."""

    def choose(self, tank: Aquarium) -> Trip | None:
        return None if out_of_reach(tank) else super().choose(tank)


class EndsIfNearestMissed(Hunt):
    """Ends when the fish that is nearest in a straight line cannot be reached."""

    def choose(self, tank: Aquarium) -> Trip | None:
        nearest = Hunt.choose(self, without_walls(tank))
        return None if nearest and holds(out_of_reach(tank), nearest.goal) else super().choose(tank)


class WritesOff(Hunt):
    """Strikes a fish off its list when one search misses it."""

    struck_off: Cells = 0

    def food(self, tank: Aquarium) -> Cells:
        return super().food(tank) & ~self.struck_off

    def choose(self, tank: Aquarium) -> Trip | None:
        self.struck_off |= out_of_reach(tank)
        return super().choose(tank)


class RowThenLast(Hunt):
    """Compares rows with `<=` as it scans the grid, so the rightmost of the top row wins."""

    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return top_row(tank, tied).bit_length() - 1


class ColumnFirst(Hunt):
    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return min(members(tied), key=lambda cell: (cell % tank.side, cell))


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


class NineAsFish(NineEaten):
    """Takes the 9 for a fish like any other, which is a wall until the shark is as big."""

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | (self.nine if tank.size < SHARK_MARK else 0)


class NineAsWall(NineLeft):
    """Never enters the 9's cell, at any size."""

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | 1 << self.board.shark


class EqualAsWall(Hunt):
    def walls(self, tank: Aquarium) -> Cells:
        return bigger_than(tank.size - 1, tank)


class EqualEaten(Hunt):
    def food(self, tank: Aquarium) -> Cells:
        return smaller_than(tank.size + 1, tank)


class CountRunsOn(Hunt):
    def grow(self, tank: Aquarium) -> Aquarium:
        return tank._replace(size=tank.size + 1)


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
        return super().tell(reached.state if reached.name == "start" else before, reached)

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


def aquarium(rows: str) -> Aquarium:
    return stock(len(rows.split()), [int(digit) for digit in rows if digit != " "])


UNREACHABLE = (
    ThroughWallsAtLast,
    ThroughWallsIfNearer,
    UnreachedAtZero,
    UnreachedAtMinusOne,
    FailedSearchTimed,
    FailedSearchDepth,
)
FIRST_COLUMN = (
    MissesFirstColumn,
    MissesFirstColumnAndEats,
    MissesFirstColumnButClears,
    MissesFirstColumnAndErases,
)
# It takes 44 meals to reach size 10, so no smaller square will do.
FEAST = "9111111 1111111 1111111 1111111 1111111 1111111 1110000"

MISTAKES: tuple[Mistake[Aquarium], ...] = (
    Mistake("straight_line", (StraightLine, StraightLineToChoose), aquarium("931 000 000")),
    Mistake("unreachable", UNREACHABLE, aquarium("93 31")),
    Mistake("endless_search", (SearchesForEver,), aquarium("13 39")),
    Mistake("no_search", (NoSearch,), aquarium("139 300 010")),
    Mistake("first_found", (FirstFound,), aquarium("390 101 001")),
    Mistake("nine_eaten", (NineEaten, NineCarried), aquarium(FEAST)),
    Mistake("nine_wall", (NineAsFish, NineAsWall), aquarium("91 13")),
    Mistake("equal_wall", (EqualAsWall,), aquarium("92 31")),
    Mistake("equal_eaten", (EqualEaten,), aquarium("92 00")),
    Mistake("meal_count", (CountRunsOn,), aquarium("911 001 003")),
    Mistake("column_first", (ColumnFirst,), aquarium("011 190 000")),
    Mistake("row_only", (RowThenLast, *ROW_THEN_QUEUE), aquarium("191 001 000")),
    Mistake("ends_early", (EndsIfAnyMissed, EndsIfNearestMissed), aquarium("139 300 010")),
    Mistake("written_off", (WritesOff,), aquarium("139 301 001")),
    Mistake("counts_pops", POP_COUNTS, aquarium("000 090 001")),
    Mistake("first_column", FIRST_COLUMN, aquarium("000 000 901")),
    Mistake("late_visit", (MarksOnPop, NeverMarks), aquarium("9000 0000 0000 0001")),
)
