"""Where to look for baby shark's traps."""

from functools import partial

from game.core.dice import Dice
from game.mistakes.baby.mistakes import MISTAKES
from game.problems.baby import PROBLEM
from game.problems.baby.cases import CROWDING, MIXES, aquarium
from game.rules.baby import (
    FISH_SIZES,
    SHARK_MARK,
    WATER,
    Aquarium,
    everywhere,
    first,
    holds,
    new_board,
)
from game.solvers.baby import rings
from tools.traps.baby_limits import SPEED, limits
from tools.traps.baby_situations import SITUATIONS, decided
from tools.traps.search import Ground, Need, climb

# The sides of the boards to look for, before and after those that are built.
SMALL = 2, 2, *[3] * 4, *[4] * 5, *[5] * 5, *[6] * 4, *[7] * 4, 8, 8, 9, 10, 12, 19, 20
LATER = 3, 4, 5, 6, 7, 8, 12, 13, 14, 20


def fresh(dice: Dice, side: int) -> Aquarium:
    crowding, mix = dice.pick(CROWDING) * (1 if side < 11 else 0.25), dice.pick(MIXES)  # for speed
    grid = [dice.pick(mix) if dice.chance(crowding) else WATER for _ in range(side**2)]
    shark = dice.below(side**2)
    if side > 5 and dice.chance(0.3):  # the food all at one distance, for ties of many fish
        ring = dice.pick(list(rings(side, everywhere(side), shark)))
        grid = [int(holds(ring, cell) and dice.chance(0.7)) for cell in range(side**2)]
    grid[shark] = SHARK_MARK
    return new_board(side, grid)


def nudged(dice: Dice, tank: Aquarium) -> Aquarium:
    grid = tank.grid
    grid[dice.below(len(grid))] = dice.pick((WATER, WATER, 1, *FISH_SIZES))
    grid[dice.below(len(grid)) if dice.chance(0.1) else tank.shark] = SHARK_MARK
    return new_board(tank.side, grid)


def winding(side: int) -> list[str]:
    """The rows of one channel that runs to and fro between walls."""
    water, wall = "0" * side, "6" * (side - 1)
    return ([water, wall + "0", water, "0" + wall] * side)[:side]


def canal(side: int) -> Aquarium:
    """With the shark at one end, and a fish at the other."""
    tank = aquarium("9" + " ".join(winding(side))[1:])
    *_, farthest = rings(side, tank.passable, tank.shark)
    return new_board(
        side, [SHARK_MARK, *tank.grid[1 : first(farthest)], 1, *tank.grid[first(farthest) + 1 :]]
    )


def shuttle() -> Aquarium:
    """A canal in which the next size of food is always at the far end."""
    rows = winding(20)
    rows[0], rows[-2:] = "444442229" + "0" * 11, ("3333" + "0" * 16, "55551155" + "6" * 12)
    return aquarium(" ".join(rows))


FIRST = [aquarium("931 000 000")]
BUILT = [canal(10), canal(15), canal(20), shuttle()]  # chance does not find long ways


def cost(tank: Aquarium) -> int:
    return tank.side


def spelled(tank: Aquarium) -> list[str]:
    grid, side = tank.grid, tank.side
    grid[tank.shark] = SHARK_MARK
    return ["".join(map(str, grid[at : at + side])) for at in range(0, side**2, side)]


def find(dice: Dice, need: Need[Aquarium], number: int) -> Aquarium:
    """Small boards have the first claim on a situation, since a failure there is easy to read."""
    given = [*BUILT, *SPEED]
    if 0 <= number - len(SMALL) < len(given):
        return given[number - len(SMALL)]
    side, tries = (SMALL[number], 600) if number < len(SMALL) else (LATER[number % len(LATER)], 200)
    tries //= 1 if side < 11 else 4
    start = max((fresh(dice, side) for _ in range(tries // 2)), key=need.gain)
    return climb(start, need.gain, partial(nudged, dice), tries // 2)


GROUND = Ground(PROBLEM, MISTAKES, SITUATIONS, decided, FIRST, limits, find, cost, spelled)
