"""Reefs for tests and benchmarks."""

from game.core.dice import Dice
from game.rules.adult import DIRECTIONS, new_board


def scattered(side, sharks, scent_seconds, seed, one_colour=True):
    dice = Dice(seed)
    cells = [it for it in range(side**2) if not (one_colour and sum(divmod(it, side)) % 2)]
    homes = dice.shuffled(cells)[:sharks]
    grid = [homes.index(cell) + 1 if cell in homes else 0 for cell in range(side**2)]
    preferences = [tuple(tuple(dice.shuffled(DIRECTIONS)) for _ in DIRECTIONS) for _ in homes]
    return new_board(side, scent_seconds, grid, [dice.pick(DIRECTIONS) for _ in homes], preferences)


def drawn(rows, scent_seconds, order=DIRECTIONS):
    """From rows of digits. All face up, and prefer the same order whichever way they face."""
    grid = [int(digit) for digit in rows if digit != " "]
    sharks = max(grid)
    return new_board(
        len(rows.split()), scent_seconds, grid, [0] * sharks, [(tuple(order),) * 4] * sharks
    )
