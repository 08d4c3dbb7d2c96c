"""Ways to make a grid or a list smaller, the boldest first."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

Item = TypeVar("Item")


def halvings(number: int) -> Iterator[int]:
    """Sizes of cut to try."""
    while number:
        yield number
        number //= 2


def runs(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """All of them, each half, each quarter and so on."""
    for cut in halvings(len(items)):
        yield from (items[at : at + cut] for at in range(0, len(items), cut))


def cropped(side: int, grid: Sequence[Item], least: int) -> Iterator[tuple[int, list[Item]]]:
    """Without a band of rows and a band of columns."""
    for cut in halvings(side - least):
        starts = sorted({0, side - cut, *range(0, side - cut, max(cut, side // 4))})
        kept = [[*range(start), *range(start + cut, side)] for start in starts]
        for rows, columns in product(kept, kept):
            yield side - cut, [grid[row * side + column] for row in rows for column in columns]


def blanked(grid: Sequence[Item], blank: Item) -> Iterator[tuple[Item, ...]]:
    """With a run of its other cells made blank."""
    for run in map(set, runs([cell for cell, item in enumerate(grid) if item != blank])):
        yield tuple(blank if cell in run else item for cell, item in enumerate(grid))
