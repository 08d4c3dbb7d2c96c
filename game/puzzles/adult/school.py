"""A reef as a list of sharks, which the editor and the generator change.

A shark's number is its place in the list, so none is skipped.
"""

from typing import NamedTuple

from game.problems.adult.text import write
from game.problems.numbers import Rows
from game.rules.adult import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    WATER,
    Direction,
    Preferences,
    Reef,
    new_board,
)
from game.rules.board import Cell

CLOCKWISE = UP, RIGHT, DOWN, LEFT
AHEAD, TO_RIGHT, BACK, TO_LEFT = range(4)  # quarter turns


def habit(*turns: int) -> Preferences:
    """Preferences that can be learnt by watching: the same turns whichever way a shark faces."""
    return tuple(
        tuple(CLOCKWISE[(CLOCKWISE.index(facing) + turn) % 4] for turn in turns)
        for facing in DIRECTIONS
    )


CRUISES_RIGHT = habit(AHEAD, TO_RIGHT, TO_LEFT, BACK)
CRUISES_LEFT = habit(AHEAD, TO_LEFT, TO_RIGHT, BACK)
CIRCLES_RIGHT = habit(TO_RIGHT, AHEAD, TO_LEFT, BACK)
CIRCLES_LEFT = habit(TO_LEFT, AHEAD, TO_RIGHT, BACK)

CRUISERS = CRUISES_RIGHT, CRUISES_LEFT
CIRCLERS = CIRCLES_RIGHT, CIRCLES_LEFT


class Member(NamedTuple):
    cell: Cell
    facing: Direction = UP
    preferences: Preferences = CRUISES_RIGHT


class School(NamedTuple):
    side: int
    scent_seconds: int
    sharks: tuple[Member, ...]  # shark 1 first, and never none

    def index_at(self, cell: Cell) -> int | None:
        return next((index for index, it in enumerate(self.sharks) if it.cell == cell), None)

    def with_shark(self, index: int, shark: Member) -> "School":
        return self._replace(sharks=(*self.sharks[:index], shark, *self.sharks[index + 1 :]))

    def reef(self) -> Reef:
        grid = [WATER] * self.side**2
        for number, shark in enumerate(self.sharks, start=1):
            grid[shark.cell] = number
        _, facings, preferences = zip(*self.sharks, strict=True)
        return new_board(self.side, self.scent_seconds, grid, facings, preferences)

    def lines(self) -> Rows:
        return write(self.reef())


def school_of(reef: Reef) -> School:
    pairs = zip(reef.sharks, reef.preferences, strict=True)
    return School(
        reef.side, reef.scent_seconds, tuple(Member(*it[1:], liked) for it, liked in pairs)
    )


def place(school: School, cell: Cell) -> School:
    """A new shark with the next number. On a shark, it turns that shark."""
    if school.index_at(cell) is not None:
        return turn(school, cell)
    return school._replace(sharks=(*school.sharks, Member(cell)))


def turn(school: School, cell: Cell) -> School:
    if (index := school.index_at(cell)) is None:
        return school
    shark = school.sharks[index]
    facing = CLOCKWISE[CLOCKWISE.index(shark.facing) - 1]
    return school.with_shark(index, shark._replace(facing=facing))


def carry(school: School, start: Cell, end: Cell) -> School:
    """Onto another shark, the two change places."""
    swap = {start: end, end: start}
    sharks = (it._replace(cell=swap.get(it.cell, it.cell)) for it in school.sharks)
    return school._replace(sharks=tuple(sharks))


def trade_numbers(school: School, one: int, other: int) -> School:
    return school.with_shark(one, school.sharks[other]).with_shark(other, school.sharks[one])


def renumber(step: int, school: School, cell: Cell) -> School:
    """The next number up or down, round the clock."""
    if (index := school.index_at(cell)) is None:
        return school
    return trade_numbers(school, index, (index + step) % len(school.sharks))


def make_player(school: School, cell: Cell) -> School:
    """The shark there becomes shark 1. If there is none, shark 1 goes there."""
    if (index := school.index_at(cell)) is None:
        return carry(school, school.sharks[0].cell, cell)
    return trade_numbers(school, 0, index)


def remove(school: School, cell: Cell) -> School:
    """The higher numbers close ranks. The last shark stays."""
    return school._replace(
        sharks=tuple(it for it in school.sharks if it.cell != cell) or school.sharks
    )


def resize(school: School, side: int) -> School:
    """Cropped or padded at the right and the bottom. If that leaves nobody, shark 1 moves in."""
    places = ((it, *divmod(it.cell, school.side)) for it in school.sharks)
    kept = tuple(it._replace(cell=y * side + x) for it, y, x in places if max(y, x) < side)
    return School(side, school.scent_seconds, kept or (school.sharks[0]._replace(cell=0),))


def favour(school: School, index: int, facing: Direction, way: Direction) -> School:
    """One way becomes the favourite, and the others keep their order."""
    shark = school.sharks[index]
    orders = list(shark.preferences)
    orders[facing] = (way, *(it for it in orders[facing] if it != way))
    return school.with_shark(index, shark._replace(preferences=tuple(orders)))
