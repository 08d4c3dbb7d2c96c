"""The rules of adult shark.

reef         a square of cells with numbered sharks on it. Shark 1 is the player's.
rival        any other shark
scent        what a shark leaves in each cell that it enters. It blocks the next few moves.
preferences  for each way that a shark can face, the four directions, favourite first

A scent is kept as the second in which it is gone, so nothing has to be aged. Auto-play holds a
thousand reefs at once, so each is little more than two tuples of numbers.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.board import NOWHERE, Cell

SIDES = range(2, 21)
SCENT_SECONDS = range(1, 1001)
LAST_SECOND = 1000
NEVER = -1  # the answer if rivals remain after the last second
WATER = 0
PLAYER = 1

Direction = int  # the judge's, less one
DIRECTIONS = UP, DOWN, LEFT, RIGHT = range(4)
OFFSETS = (-1, 0), (1, 0), (0, -1), (0, 1)
Preferences = tuple[tuple[Direction, ...], ...]


class Shark(NamedTuple):
    number: int
    cell: Cell
    facing: Direction


# Reefs share their sharks, which is quicker and leaves the garbage collector few to look through.
_shark = lru_cache(maxsize=4096)(Shark)


class Reef(NamedTuple):
    side: int
    scent_seconds: int  # how many moves a fresh scent blocks
    preferences: tuple[Preferences, ...]  # of shark 1, shark 2...
    sharks: tuple[Shark, ...]  # those that remain, lowest number first
    owners: tuple[int, ...]  # cell -> the shark that last scented it, or WATER
    gone_at: tuple[int, ...]  # cell -> the second from which it is clean
    seconds: int = 0

    @property
    def kind(self) -> str:
        return "adult"

    @property
    def shark(self) -> Cell:
        return self.sharks[0].cell

    @property
    def rivals(self) -> tuple[Shark, ...]:
        return self.sharks[1:]

    def time_left(self, cell: Cell) -> int:
        """The moves that the cell's scent will still block. Clean water has 0."""
        return max(0, self.gone_at[cell] - self.seconds)


def new_board(
    side: int,
    scent_seconds: int,
    grid: Sequence[int],
    facings: Sequence[Direction],
    preferences: Sequence[Preferences],
) -> Reef:
    """A reef at the start, from its numbers in reading order."""
    sharks = sorted(Shark(it, cell, facings[it - 1]) for cell, it in enumerate(grid) if it)
    gone_at = tuple(scent_seconds if number else 0 for number in grid)
    return Reef(side, scent_seconds, tuple(preferences), tuple(sharks), tuple(grid), gone_at)


@cache
def neighbours(side: int) -> list[tuple[Cell, ...]]:
    """Cell -> direction -> the next cell that way, or NOWHERE at the edge."""
    inside = range(side)
    return [
        tuple(
            (row + down) * side + column + across
            if row + down in inside and column + across in inside
            else NOWHERE
            for down, across in OFFSETS
        )
        for row in inside
        for column in inside
    ]


def options(reef: Reef, shark: Shark) -> list[Shark]:
    """The shark after each move that it may make, favourite first.

    That is into clean water, or failing that onto its own scent. Failing both, it stays.
    """
    number, cell, facing = shark
    around, clean, own = neighbours(reef.side)[cell], [], []
    for direction in reef.preferences[number - 1][facing]:
        if (there := around[direction]) != NOWHERE:
            if reef.gone_at[there] <= reef.seconds:
                clean.append(_shark(number, there, direction))
            elif reef.owners[there] == number:
                own.append(_shark(number, there, direction))
    return clean or own or [shark]


def favourite(reef: Reef, shark: Shark) -> Shark:
    """The first of the `options`. That is nearly always clean water, and needs no list."""
    number, cell, facing = shark
    around = neighbours(reef.side)[cell]
    for direction in reef.preferences[number - 1][facing]:
        there = around[direction]
        if there != NOWHERE and reef.gone_at[there] <= reef.seconds:
            return _shark(number, there, direction)
    return options(reef, shark)[0]


def next_moves(reef: Reef) -> list[Shark]:
    """Every shark after its favourite move. No move depends on another's."""
    return [favourite(reef, shark) for shark in reef.sharks]


def settle(reef: Reef, moved: Sequence[Shark]) -> Reef:
    """All arrive at once. The lowest number keeps each cell, and scents it afresh."""
    keepers: dict[Cell, Shark] = {}
    for shark in moved:
        keepers.setdefault(shark.cell, shark)
    owners, gone_at, seconds = list(reef.owners), list(reef.gone_at), reef.seconds + 1
    fades = seconds + reef.scent_seconds
    for cell, shark in keepers.items():
        owners[cell], gone_at[cell] = shark.number, fades
    after = tuple(keepers.values()), tuple(owners), tuple(gone_at), seconds
    return Reef(reef.side, reef.scent_seconds, reef.preferences, *after)


def steer(reef: Reef, cell: Cell) -> Reef | None:
    """One second in which the player goes to a cell, or None if that is not allowed."""
    chosen = [it for it in options(reef, reef.sharks[0]) if it.cell == cell]
    return settle(reef, chosen + next_moves(reef)[1:]) if chosen and not is_over(reef) else None


def is_over(reef: Reef) -> bool:
    return not reef.rivals or reef.seconds >= LAST_SECOND


def outcome(reef: Reef) -> int:
    """Of a game that is over."""
    return NEVER if reef.rivals else reef.seconds
