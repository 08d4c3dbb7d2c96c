"""Floor plans for aquariums: walls of the biggest fish, the rooms between them, and doorways."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from game.core.dice import Dice
from game.rules.baby import Cells, everywhere, first, holds, members
from game.rules.board import Cell, beside
from game.solvers.baby import rings

NARROWEST_ROOM = 2
LONG_WALL = 4  # with this many places for a doorway, it gets two

IsWall = Callable[[int, int], bool]  # of a row and a column


class FloorPlan(NamedTuple):
    walls: Cells
    doorways: list[Cell]
    rooms: list[Cells]


def floor_plan(side: int, dice: Dice) -> FloorPlan:
    styles = 6 * [divided] + 3 * [courtyard] + 2 * [diamond] + [slanted]
    is_wall = dice.pick(styles)(side, dice)
    walls = sum(1 << cell for cell in range(side**2) if is_wall(*divmod(cell, side)))
    rooms = rooms_between(side, walls)
    doorways = doorways_between(side, walls, rooms, dice)
    return FloorPlan(walls ^ sum(1 << cell for cell in doorways), doorways, rooms)


def divided(side: int, dice: Dice) -> IsWall:
    """Cut the largest room in two, a few times over."""
    rooms = [(range(side), range(side))]
    for _ in range(1 + dice.below(2) + (side > 6)):
        rooms.sort(key=lambda room: len(room[0]) * len(room[1]))
        rows, columns = rooms[-1]
        across = len(rows) + dice.fraction() > len(columns) + 0.5
        cut = rows if across else columns
        margin = max(NARROWEST_ROOM, len(cut) // 3)
        if len(cut) > 2 * margin:
            wall = margin + dice.below(len(cut) - 2 * margin)
            halves = cut[:wall], cut[wall + 1 :]
            rooms[-1:] = [(half, columns) if across else (rows, half) for half in halves]
    return lambda row, column: not any(row in rows and column in cols for rows, cols in rooms)


def courtyard(side: int, dice: Dice) -> IsWall:
    """A square room in the middle, with a way round it."""
    inset = max(1, side // 4 - dice.below(2))
    return lambda row, column: min(row, column, side - 1 - row, side - 1 - column) == inset


def diamond(side: int, dice: Dice) -> IsWall:
    """A hall in the middle, with two or all four corners walled off."""
    reach = (side - 1) // 2
    corners = dice.pick(((0, 1, 2, 3), (0, 3), (1, 2)))

    def is_wall(row: int, column: int) -> bool:
        steps = [r + c for r in (row, side - 1 - row) for c in (column, side - 1 - column)]
        return any(steps[corner] == reach for corner in corners)

    return is_wall


def slanted(side: int, dice: Dice) -> IsWall:
    """A diagonal wall, or two that cross. The shark cannot slip between their corners."""
    falling, rising = dice.pick(((True, False), (False, True), (True, side > 6)))
    return lambda row, column: (falling and row == column) or (rising and row + column == side - 1)


def rooms_between(side: int, walls: Cells) -> list[Cells]:
    floor = everywhere(side) ^ walls
    rooms = []
    while floor:
        rooms.append(sum(rings(side, floor, first(floor))))
        floor ^= rooms[-1]
    return rooms


def doorways_between(side: int, walls: Cells, rooms: list[Cells], dice: Dice) -> list[Cell]:
    """A doorway in each wall that two rooms share, and one in each half of a long wall."""
    around = {cell: sum(1 << near for near in beside(side, cell)) for cell in members(walls)}
    doorways = 0
    for one, other in combinations(rooms, 2):
        shared = [cell for cell, near in around.items() if near & one and near & other]
        if not shared or any(holds(doorways, cell) for cell in shared):
            continue
        shared = shared[1:-1] or shared  # away from the ends, where it would not look like a door
        half = len(shared) // 2
        parts = [shared[:half], shared[half + 1 :]] if len(shared) >= LONG_WALL else [shared]
        for part in parts:
            doorways |= 1 << dice.pick(part)
    return list(members(doorways))
