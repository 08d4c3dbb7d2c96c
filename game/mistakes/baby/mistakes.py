"""The mistakes that people make in baby shark. Each overrides a part of the right `Hunt`."""

from game.core.message import Message, say
from game.mistakes.baby import reasons
from game.mistakes.baby.nine_mistakes import (
    FIRST_COLUMN,
    NineAsFish,
    NineAsWall,
    NineCarried,
    NineEaten,
)
from game.mistakes.baby.program import Hunt, Trip, bigger_than, smaller_than, without_walls
from game.mistakes.baby.queue_mistakes import POP_COUNTS, ROW_THEN_QUEUE, FirstFound, top_row
from game.mistakes.baby.slow_mistakes import MarksOnPop, NeverMarks
from game.mistakes.program import Checkpoint, Mistake
from game.problems.baby.cases import aquarium
from game.rules.baby import Aquarium, Cells, first, holds, members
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

    def route(self, tank: Aquarium, goal: Cell) -> list[Cell]:
        return Hunt.route(self, tank, goal)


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

    def remark(self, before: Aquarium, reached: Checkpoint[Aquarium], tied: bool) -> Message:
        if reached.name != "eat" or path(before, reached.state.shark):
            return super().remark(before, reached, tied)
        return say("mistakes.baby.blank", blank=self.blank, seconds=reached.state.seconds)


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


class EqualAsWall(Hunt):
    def walls(self, tank: Aquarium) -> Cells:
        return bigger_than(tank.size - 1, tank)


class EqualEaten(Hunt):
    def food(self, tank: Aquarium) -> Cells:
        return smaller_than(tank.size + 1, tank)


class CountRunsOn(Hunt):
    def grow(self, tank: Aquarium) -> Aquarium:
        return tank._replace(size=tank.size + 1)


UNREACHABLE = (
    ThroughWallsAtLast,
    ThroughWallsIfNearer,
    UnreachedAtZero,
    UnreachedAtMinusOne,
    FailedSearchTimed,
    FailedSearchDepth,
)
# It takes 44 meals to reach size 10, so no smaller square will do.
FEAST = "9111111 1111111 1111111 1111111 1111111 1111111 1110000"

MISTAKES: tuple[Mistake[Aquarium], ...] = (
    Mistake("straight_line", (StraightLine, StraightLineToChoose), aquarium("931 000 000")),
    Mistake("unreachable", UNREACHABLE, aquarium("93 31"), reasons.unreachable),
    Mistake("endless_search", (SearchesForEver,), aquarium("13 39")),
    Mistake("no_search", (NoSearch,), aquarium("139 300 010"), reasons.no_search),
    Mistake("first_found", (FirstFound,), aquarium("390 101 001")),
    Mistake("nine_eaten", (NineEaten, NineCarried), aquarium(FEAST), reasons.nine_eaten),
    Mistake("nine_wall", (NineAsFish, NineAsWall), aquarium("91 13"), reasons.nine_wall),
    Mistake("equal_wall", (EqualAsWall,), aquarium("92 31")),
    Mistake("equal_eaten", (EqualEaten,), aquarium("92 00")),
    Mistake("meal_count", (CountRunsOn,), aquarium("911 001 003")),
    Mistake("column_first", (ColumnFirst,), aquarium("011 190 000")),
    Mistake("row_only", (RowThenLast, *ROW_THEN_QUEUE), aquarium("191 001 000")),
    Mistake("ends_early", (EndsIfAnyMissed, EndsIfNearestMissed), aquarium("139 300 010")),
    Mistake("written_off", (WritesOff,), aquarium("139 301 001")),
    Mistake("counts_pops", POP_COUNTS, aquarium("000 090 001"), reasons.counts_pops),
    Mistake("first_column", FIRST_COLUMN, aquarium("000 000 901"), reasons.first_column),
    Mistake("late_visit", (MarksOnPop, NeverMarks), aquarium("9000 0000 0000 0001")),
)
