"""The rules of teen shark.

sea      a square of cells, each empty or holding one numbered fish
heading  one of eight directions, 0 to 7, anticlockwise from up (a file writes them 1 to 8)
lane     the cells straight ahead, up to the edge
turn     the shark bites, then every fish swims
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from game.rules.board import NOWHERE, Cell

SIDES = range(3, 7)
ENTRANCE: Cell = 0
EMPTY = 0

#            up      up-left   left   down-left  down  down-right right  up-right
HEADINGS = (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)


class Sea(NamedTuple):
    side: int
    grid: tuple[int, ...]  # cell -> the fish in it, or EMPTY
    headings: tuple[int, ...]  # fish -> its heading
    shark: Cell = NOWHERE
    facing: int = 0  # the shark's heading
    score: int = 0

    @property
    def kind(self) -> str:
        return "teen"

    @property
    def fish(self) -> list[int]:
        """The living fish, lowest number first."""
        return sorted(filter(None, self.grid))


def new_board(side: int, fish: Mapping[Cell, tuple[int, int]]) -> Sea:
    """A sea that the shark has yet to enter, from each fish's number and heading."""
    grid, headings = [EMPTY] * side**2, [0] * (side**2 + 1)
    for cell, (number, heading) in fish.items():
        grid[cell], headings[number] = number, heading
    return Sea(side, tuple(grid), tuple(headings))


@cache
def lane(side: int, cell: Cell, heading: int) -> tuple[Cell, ...]:
    row, column = divmod(cell, side)
    down, right = HEADINGS[heading]
    ahead = ((row + down * steps, column + right * steps) for steps in range(1, side))
    return tuple(r * side + c for r, c in ahead if 0 <= r < side and 0 <= c < side)


def way_out(side: int, shark: Cell, cell: Cell, heading: int) -> tuple[int, Cell]:
    """A fish turns until it faces neither the edge nor the shark: its heading, and its goal."""
    while not (ahead := lane(side, cell, heading)) or ahead[0] == shark:
        heading = (heading + 1) % 8
    return heading, ahead[0]


@cache
def ways_out(side: int, shark: Cell) -> list[list[tuple[int, Cell]]]:
    """`way_out` for every cell and heading. Other fish never block, so it is worked out once."""
    return [[way_out(side, shark, cell, way) for way in range(8)] for cell in range(side**2)]


def swim(sea: Sea, movers: Iterable[int]) -> Sea:
    """Each of these fish in turn moves one cell, trading places with any fish already there."""
    grid, headings = list(sea.grid), list(sea.headings)
    ways = ways_out(sea.side, sea.shark)
    for fish in movers:
        here = grid.index(fish)
        headings[fish], there = ways[here][headings[fish]]
        grid[here], grid[there] = grid[there], fish
    return Sea(sea.side, tuple(grid), tuple(headings), sea.shark, sea.facing, sea.score)


def bite(sea: Sea, cell: Cell) -> Sea:
    """The shark lands on a fish, scores its number and takes its heading."""
    grid = list(sea.grid)
    fish, grid[cell] = grid[cell], EMPTY
    return Sea(sea.side, tuple(grid), sea.headings, cell, sea.headings[fish], sea.score + fish)


def turn(sea: Sea, cell: Cell) -> Sea:
    sea = bite(sea, cell)
    return swim(sea, sea.fish)


def jumps(sea: Sea) -> list[Cell]:
    """Where the shark may land, nearest first. With no jump left, the game is over."""
    if sea.shark == NOWHERE:
        return [ENTRANCE]
    return [cell for cell in lane(sea.side, sea.shark, sea.facing) if sea.grid[cell]]


def faces_edge(sea: Sea) -> bool:
    """Whether the game must end here, wherever the fish swim."""
    return not lane(sea.side, sea.shark, sea.facing)
