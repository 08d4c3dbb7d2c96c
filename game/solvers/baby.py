"""Baby shark by breadth-first search: spread out ring by ring until a ring holds food.

A textbook BFS takes cells from a queue one at a time. All the cells at one distance sit together
in that queue, so this one takes them at once, as a set: a ring. Seeing the whole ring before
choosing is also what gets the tie-break right.
"""

from collections.abc import Callable, Iterator
from functools import cache

from game.rules.baby import Aquarium, Cells, arrive, everywhere, first, holds, members
from game.rules.board import Cell, beside


@cache
def stepper(side: int) -> Callable[[Cells], Cells]:
    """A function from a set of cells to all the cells one step away."""
    left_edge = sum(1 << row * side for row in range(side))
    right_edge = left_edge << side - 1
    has_left, has_right = everywhere(side) ^ left_edge, everywhere(side) ^ right_edge

    def step(cells: Cells) -> Cells:
        #      up              left                      right                      down
        return cells >> side | (cells & has_left) >> 1 | (cells & has_right) << 1 | cells << side

    return step


def nearest_food(tank: Aquarium) -> tuple[int, Cells] | None:
    """The distance to the nearest food and all the food that is tied at it, if any is in reach."""
    step, food = stepper(tank.side), tank.food
    ring, unseen, distance = 1 << tank.shark, tank.passable, 0
    while ring and food:
        unseen ^= ring
        ring = step(ring) & unseen
        distance += 1
        if tied := ring & food:
            return distance, tied
    return None


def hunt(tank: Aquarium) -> Iterator[Aquarium]:
    """The aquarium after each meal of the rule: nearest, then topmost, then leftmost."""
    while found := nearest_food(tank):
        distance, tied = found
        tank = arrive(tank, first(tied), distance)
        yield tank


def answer(tank: Aquarium) -> int:
    seconds = tank.seconds
    for fed in hunt(tank):
        seconds = fed.seconds
    return seconds


# The answer needs nothing below. Free play does: it asks for the way, not just the distance.


def rings(side: int, passable: Cells, start: Cell) -> Iterator[Cells]:
    """The cells 0 steps from `start`, then those 1 step away, and so on while there are any."""
    step, ring, unseen = stepper(side), 1 << start, passable
    while ring:
        yield ring
        unseen ^= ring
        ring = step(ring) & unseen


def food_in_reach(tank: Aquarium) -> Iterator[tuple[Cell, int]]:
    """Each fish that can be eaten now, with its distance, nearest first."""
    unfound = tank.food
    for distance, ring in enumerate(rings(tank.side, tank.passable, tank.shark)):
        for cell in members(ring & unfound):
            yield cell, distance
        if not (unfound := unfound & ~ring):
            return


def path(tank: Aquarium, goal: Cell) -> list[Cell]:
    """The steps of a shortest way to `goal`, or none if there is no way.

    Saves and share codes store goals, so which of several shortest ways this picks is fixed.
    """
    behind: list[Cells] = []
    for ring in rings(tank.side, tank.passable, tank.shark):
        if holds(ring, goal):
            break
        behind.append(ring)
    else:
        return []
    steps, cell = [], goal
    for ring in reversed(behind):
        steps.append(cell)
        cell = next(near for near in beside(tank.side, cell) if holds(ring, near))
    return steps[::-1]


def voyage(tank: Aquarium, goal: Cell) -> Iterator[Aquarium]:
    """The aquarium after each step toward `goal`. It stops early if a meal ends the hunt."""
    for cell in path(tank, goal):
        eats = holds(tank.food, cell)
        tank = arrive(tank, cell)
        yield tank
        if eats and not nearest_food(tank):
            return


def swim_to(tank: Aquarium, goal: Cell) -> Aquarium:
    """One move of free play."""
    return [tank, *voyage(tank, goal)][-1]
