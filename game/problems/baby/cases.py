"""Aquariums to try a program on: random ones, smaller ones and similar ones."""

from collections.abc import Iterator

from game.core.dice import Dice
from game.core.message import Message, say
from game.problems.baby.traps import TRAPS
from game.problems.problem import place
from game.problems.shrinking import cropped, runs
from game.rules.baby import FISH_SIZES, SHARK_MARK, WATER, Aquarium, new_board
from game.rules.board import Cell, beside

CLASSIC_SIDES = range(2, 21)
# Mostly small, since those run fast and shrink well; the limit itself, to catch short arrays.
SIDES = (2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 8, 9, 10, 12, 15, 20, 20)
CROWDING = (0.15, 0.4, 0.6, 0.8, 1.0)
MIXES = (
    (1, 2, 3, 4, 5, 6),
    (1, 1, 1, 2, 2, 3),
    (1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6),  # keeps the shark growing
    (1, 1, 1, 2, 6, 6),  # a maze
)


def in_limits(tank: Aquarium) -> bool:
    return tank.side in CLASSIC_SIDES


def random_board(dice: Dice) -> Aquarium:
    side, crowding, mix = dice.pick(SIDES), dice.pick(CROWDING), dice.pick(MIXES)
    grid = [dice.pick(mix) if dice.chance(crowding) else WATER for _ in range(side**2)]
    grid[dice.below(side**2)] = SHARK_MARK
    return new_board(side, grid)


def size(tank: Aquarium) -> tuple[int, int, int]:
    fish = [number for number in tank.grid if number != WATER]
    return tank.side, len(fish), sum(fish)


def describe(tank: Aquarium) -> Message:
    side, fish, _ = size(tank)
    return say("check.baby.size", side=side, fish=fish)


def smaller(tank: Aquarium) -> Iterator[Aquarium]:
    grid = tank.grid
    grid[tank.shark] = SHARK_MARK
    for side, numbers in cropped(tank.side, grid, CLASSIC_SIDES.start):
        if SHARK_MARK in numbers:
            yield new_board(side, numbers)
    for numbers in thinned(grid):
        yield new_board(tank.side, numbers)


def thinned(grid: list[int]) -> Iterator[list[int]]:
    """Without a run of fish, and then with a run of them one size smaller."""
    fish = [cell for cell, number in enumerate(grid) if number not in (WATER, SHARK_MARK)]
    cuts = [*map(set, runs(fish))]
    for run in cuts:
        yield [WATER if cell in run else number for cell, number in enumerate(grid)]
    for run in cuts:
        if big := {cell for cell in run if grid[cell] > 1}:
            yield [number - 1 if cell in big else number for cell, number in enumerate(grid)]


def traps() -> Iterator[Aquarium]:
    return map(aquarium, TRAPS.replace("\n", " ").split(";")[:-1])


def changes(tank: Aquarium) -> Iterator[tuple[Aquarium, Message]]:
    side, grid = tank.side, tank.grid

    def changed(cells: dict[Cell, int]) -> Aquarium:
        cells = {tank.shark: SHARK_MARK} | cells
        return new_board(side, [cells.get(cell, size) for cell, size in enumerate(grid)])

    fish = [cell for cell, size in enumerate(grid) if size != WATER]
    water = [cell for cell, size in enumerate(grid) if size == WATER and cell != tank.shark]
    for cell in fish:
        yield changed({cell: WATER}), say("check.baby.without", place=place(cell, side))
    for cell in fish:
        for size in (it for it in (grid[cell] - 1, grid[cell] + 1) if it in FISH_SIZES):
            words = say("check.baby.resized", place=place(cell, side), size=size)
            yield changed({cell: size}), words
    for cell in (it for it in beside(side, tank.shark) if it in water):
        words = say("check.baby.moved", place=place(cell, side))
        yield changed({tank.shark: WATER, cell: SHARK_MARK}), words
    for cell in water:
        for size in FISH_SIZES[0], FISH_SIZES[-1]:
            words = say("check.baby.added", place=place(cell, side), size=size)
            yield changed({cell: size}), words


def aquarium(rows: str) -> Aquarium:
    return new_board(len(rows.split()), [int(digit) for digit in rows if digit != " "])
