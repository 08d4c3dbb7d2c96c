"""Aquariums for the tests and the benchmark of the route solver."""

from game.core.dice import Dice
from game.rules.baby import SHARK_MARK, WATER, new_board
from game.solvers.baby import hunt

SIZES = (1, 1, 2, 2, 3, 4, 5, 6)


def drawn(picture):
    """An aquarium from rows of digits, with spaces between the rows."""
    rows = picture.split()
    return new_board(len(rows), [int(digit) for digit in "".join(rows)])


def scattered(side, fish, seed, sizes=SIZES):
    """Fish at random, in such a way that the shark gets to eat most of them."""
    dice = Dice(seed)
    while True:
        numbers = [SHARK_MARK, *(dice.pick(sizes) for _ in range(fish))]
        tank = new_board(side, dice.shuffled(numbers + [WATER] * (side**2 - len(numbers))))
        if sum(1 for _ in hunt(tank)) > 0.8 * fish:
            return tank


def winding(side, fish, seed):
    """One long corridor between walls of the biggest fish: the worst case for a BFS."""
    dice = Dice(seed)
    grid = [WATER] * side**2
    for row in range(1, side, 2):
        gap = side - 1 if row % 4 == 1 else 0
        grid[row * side : (row + 1) * side] = [6 * (column != gap) for column in range(side)]
    water = dice.shuffled(cell for cell, number in enumerate(grid) if number == WATER)
    for cell, number in zip(water, [SHARK_MARK] + [1] * fish, strict=False):
        grid[cell] = number
    return new_board(side, grid)
