"""The aquariums that are one small change away from another, each with the change in words."""

from collections.abc import Iterator

from game.boards.format import place
from game.core.message import Message, say
from game.rules.baby import FISH_SIZES, SHARK_MARK, WATER, Aquarium, stock
from game.rules.board import Cell
from game.solvers.baby import neighbours


def changes(tank: Aquarium) -> Iterator[tuple[Aquarium, Message]]:
    side, grid = tank.side, tank.grid

    def changed(cells: dict[Cell, int]) -> Aquarium:
        cells = {tank.shark: SHARK_MARK} | cells
        return stock(side, [cells.get(cell, size) for cell, size in enumerate(grid)])

    fish = [cell for cell, size in enumerate(grid) if size != WATER]
    water = [cell for cell, size in enumerate(grid) if size == WATER and cell != tank.shark]
    for cell in fish:
        yield changed({cell: WATER}), say("check.baby.without", place=place(cell, side))
    for cell in fish:
        for size in (it for it in (grid[cell] - 1, grid[cell] + 1) if it in FISH_SIZES):
            words = say("check.baby.resized", place=place(cell, side), size=size)
            yield changed({cell: size}), words
    for cell in (it for it in neighbours(side, tank.shark) if it in water):
        words = say("check.baby.moved", place=place(cell, side))
        yield changed({tank.shark: WATER, cell: SHARK_MARK}), words
    for cell in water:
        for size in FISH_SIZES[0], FISH_SIZES[-1]:
            words = say("check.baby.added", place=place(cell, side), size=size)
            yield changed({cell: size}), words
