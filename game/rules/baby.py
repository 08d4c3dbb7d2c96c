"""The rules of baby shark.

aquarium  a square of cells, each water or holding one fish of size 1 to 6
food      the fish smaller than the shark: it eats them on arrival
passable  every cell but those of fish bigger than the shark

A set of cells is one integer, with bit `cell` set for each member. `a | b` is then the union,
`a & b` the intersection, and a shift moves every cell of a set at once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.board import NOWHERE, Cell

SIDES = range(2, 65)
WATER = 0
FISH_SIZES = range(1, 7)
SHARK_MARK = 9
FIRST_SIZE = 2

Cells = int


def members(cells: Cells) -> Iterator[Cell]:
    """The cells of a set in reading order: topmost first, then leftmost."""
    while cells:
        cell = first(cells)
        yield cell
        cells ^= 1 << cell


def first(cells: Cells) -> Cell:
    return (cells & -cells).bit_length() - 1


def everywhere(side: int) -> Cells:
    return (1 << side**2) - 1


def holds(cells: Cells, cell: Cell) -> bool:
    return bool(cells >> cell & 1)


class Aquarium(NamedTuple):
    side: int
    schools: tuple[Cells, ...]  # size -> where the fish of that size were at the start
    food: Cells
    passable: Cells
    shark: Cell
    size: int = FIRST_SIZE
    meals: int = 0  # since the shark last grew
    seconds: int = 0

    @property
    def kind(self) -> str:
        return "baby"

    def school(self, size: int) -> Cells:
        """The living fish of one size."""
        if size not in FISH_SIZES:
            return 0
        return self.schools[size] & self.food if size < self.size else self.schools[size]

    @property
    def grid(self) -> list[int]:
        """Cell -> the size of the living fish in it, or WATER."""
        grid = [WATER] * self.side**2
        for size in FISH_SIZES:
            for cell in members(self.school(size)):
                grid[cell] = size
        return grid


def where(number: int, grid: bytes) -> Cells:
    """The cells that hold a number: the grid spelled backward in 0s and 1s, read as binary."""
    digits = b"0" * number + b"1" + b"0" * (255 - number)
    return int(grid.translate(digits)[::-1], 2)


def new_board(side: int, grid: Sequence[int]) -> Aquarium:
    """An aquarium at the start, from its numbers in reading order."""
    numbers = bytes(grid)
    schools = 0, *(where(size, numbers) for size in FISH_SIZES)
    # The 9 is only a marker: the cell itself is water.
    shark = numbers.index(SHARK_MARK) if SHARK_MARK in numbers else NOWHERE
    food, walls = sum(schools[:FIRST_SIZE]), sum(schools[FIRST_SIZE + 1 :])
    return Aquarium(side, schools, food, everywhere(side) ^ walls, shark)


def arrive(tank: Aquarium, cell: Cell, steps: int = 1) -> Aquarium:
    """The shark reaches a passable cell, eats any food in it, and grows if it has eaten enough."""
    side, schools, food, passable, _, size, meals, seconds = tank
    if food & (here := 1 << cell):
        food ^= here
        meals += 1
        if meals == size:
            if size in FISH_SIZES:  # past those, there is nothing left to outgrow
                food |= schools[size]
                passable |= tank.school(size + 1)
            size, meals = size + 1, 0
    return Aquarium(side, schools, food, passable, cell, size, meals, seconds + steps)
