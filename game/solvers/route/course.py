"""The hunt as a question of order.

Every way of playing eats the same fish, and the shark's size depends only on how many it has
eaten. So one run of the rule tells which fish there are to eat, and what is edible and passable
at the first meal, the second, and so on. All that is left to choose is the order.

stop     a place to visit: START, where the shark is now, or a fish that it will eat
order    all the stops, START first
leg      the swim from one stop to the next; leg 0 leads to the first meal
stage    what the shark's size allows on a leg
opening  the legs before the shark has outgrown every fish: 20 at most
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.baby import FISH_SIZES, Aquarium, Cells, arrive, everywhere
from game.rules.board import Cell

Stop = int
START = 0
NEVER = 10**7  # the time of a swim that cannot be made


class Route(NamedTuple):
    order: Sequence[Stop]
    seconds: int  # from now


class Phase(NamedTuple):
    edible: Cells  # whether or not they are eaten by then: that depends on the order
    passable: Cells


class Course:
    def __init__(self, tank: Aquarium, meals: Sequence[Cell]) -> None:
        """`meals` is any way of playing from `tank` to the end of the hunt."""
        self.side = tank.side
        self.ring_work = 1 + tank.side // 40  # one ring of a BFS: wide sets are slower
        self.legs = len(meals)
        self.cells = [tank.shark, *meals]  # stop -> where it is
        self.stops = {cell: stop for stop, cell in enumerate(meals, 1)}
        self.prey = sum(1 << cell for cell in meals)
        self.opening: list[Phase] = []
        edible = tank.food
        for cell in meals:
            if tank.size > max(FISH_SIZES):
                break
            self.opening.append(Phase(edible, tank.passable))
            tank = arrive(tank, cell)
            edible |= tank.food
        self.open_water = Phase(self.prey, everywhere(tank.side))

    def stage(self, leg: int) -> Phase:
        return self.opening[leg] if leg < len(self.opening) else self.open_water
