"""Aquariums at the judge's limits, which chance does not find."""

from collections.abc import Mapping
from functools import partial

from game.core.dice import Dice
from game.problems.baby.cases import CLASSIC_SIDES, MIXES
from game.rules.baby import SHARK_MARK, WATER, Aquarium, everywhere, first, members, new_board
from game.rules.board import Cell, beside
from game.solvers.baby import answer, path, rings
from tools.traps.search import climb

SIDE = CLASSIC_SIDES[-1]
CELLS = range(SIDE**2)
WALL = 6
MAZE_TRIES, HUNT_TRIES = 1_000_000, 60_000
STRETCH = 12  # cells


def cell_at(row: int, column: int) -> Cell:
    return row * SIDE + column


def filled(numbers: Mapping[Cell, int], rest: int = WATER) -> Aquarium:
    return new_board(SIDE, [numbers.get(cell, rest) for cell in CELLS])


def open_water(shark: tuple[int, int], *fish: tuple[int, int]) -> Aquarium:
    return filled({cell_at(*shark): SHARK_MARK} | {cell_at(*it): 1 for it in fish})


def widest_tie() -> Aquarium:
    middle = cell_at(10, 10)
    ring = max(rings(SIDE, everywhere(SIDE), middle), key=int.bit_count)
    return filled(dict.fromkeys(members(ring), 1) | {middle: SHARK_MARK})


def crowd() -> Aquarium:
    dice = Dice(0)
    grid = [dice.pick(MIXES[2]) for _ in CELLS]
    grid[209:212] = 1, SHARK_MARK, 1
    return new_board(SIDE, grid)


def longest_channel(dice: Dice) -> list[Cell]:
    """A way with no short cut. A stretch of it at a time is dug again, and kept if no shorter."""
    around = [beside(SIDE, cell) for cell in CELLS]

    def dug_again(channel: list[Cell]) -> list[Cell]:
        channel = channel[:: dice.pick((1, -1))]
        start = 1 + dice.below(len(channel))
        new, rest = channel[:start], channel[start + 1 + dice.below(STRETCH) :]
        taken = {*new, *rest}
        while True:
            free = (it for it in around[new[-1]] if it not in taken)
            ways = [it for it in free if taken.intersection(around[it]) <= {new[-1], *rest[:1]}]
            if not ways:
                return channel if rest else new
            new.append(dice.pick(ways))
            taken.add(new[-1])
            if rest and rest[0] in around[new[-1]]:
                return new + rest

    # Diagonal walls leave the most water. Each has a gap at one end, and the next at the other.
    walls = [
        [it for it in CELLS if sum(divmod(it, SIDE)) == at] for at in range(2, 2 * SIDE - 1, 3)
    ]
    solid = (it for at, wall in enumerate(walls) for it in (wall[1:] if at % 2 else wall[:-1]))
    stripes = filled(dict.fromkeys(solid, WALL) | {0: SHARK_MARK})
    *_, farthest = rings(SIDE, stripes.passable, 0)
    return climb([0, *path(stripes, first(farthest))], len, dug_again, MAZE_TRIES, dice)


def longest_swim(channel: list[Cell]) -> Aquarium:
    return filled(dict.fromkeys(channel, WATER) | {channel[0]: SHARK_MARK, channel[-1]: 1}, WALL)


def longest_hunt(dice: Dice, channel: list[Cell]) -> Aquarium:
    """The next size of food is always at the far end, and then every wall is eaten too."""
    near, far = (SHARK_MARK, 2, 2, 2, 4, 4, 4, 4, 4), (1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 5, 5)

    def tank(contents: list[int]) -> Aquarium:
        return filled(dict(zip(channel, contents, strict=True)), WALL)

    def shifted(dice: Dice, contents: list[int]) -> list[int]:
        contents = list(contents)
        fish = contents.pop(dice.pick([at for at, it in enumerate(contents) if it]))
        contents.insert(dice.below(len(channel)), fish)
        return contents

    start = [*near, *[WATER] * (len(channel) - len(near) - len(far)), *far[::-1]]
    return tank(climb(start, lambda it: answer(tank(it)), partial(shifted, dice), HUNT_TRIES))


SPEED = [open_water((0, 0), (19, 19)), open_water((19, 0), (0, 19)), crowd()]


def limits(dice: Dice) -> list[Aquarium]:
    channel = longest_channel(dice)
    return [
        # Even an exponential search finishes this, unlike one that hangs on any large board.
        open_water((19, 19), (19, 17)),
        longest_swim(channel),
        longest_hunt(dice, channel),
        widest_tie(),
        # A fish that is one step nearer wins, though the other is first in row and in column.
        open_water((10, 10), (19, 19), (0, 1)),
        open_water((9, 5), (18, 5), (0, 4)),  # by 9 steps to 10
        # A fish that is one row higher wins, though the other is first in column.
        open_water((9, 9), (9, 19), (10, 0), (19, 0)),
        open_water((18, 9), (18, 19), (19, 0), (0, 0)),
        open_water((19, 10), (19, 9), (19, 11), (0, 19)),  # column 9 is left of column 11
        *SPEED,
        filled({cell_at(10, 10): SHARK_MARK}, 1),  # the most meals, and the most food at each
    ]
