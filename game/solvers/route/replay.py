"""Playing a list of goals by the real rules, to learn what is eaten and how long it takes."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.work import Work
from game.rules.baby import Aquarium, arrive, holds
from game.rules.board import Cell
from game.solvers.baby import hunt, nearest_food, path, voyage
from game.solvers.meter import Meter

MEAL_WORK = 8
STEP_WORK = 4


class Played(NamedTuple):
    seconds: int  # from the position that it started in to the last meal
    meals: tuple[Cell, ...]


def play_out(tank: Aquarium, moves: Iterable[Cell], meter: Meter) -> Work[Played]:
    """Make some moves of free play, then follow the rule to the end of the hunt."""
    started = last_meal = tank.seconds
    meals = []
    for goal in moves:
        if not nearest_food(tank):
            break
        for moved in voyage(tank, goal):
            if holds(tank.food, moved.shark):
                meals.append(moved.shark)
                last_meal = moved.seconds
            tank = moved
            if meter.spend(MEAL_WORK + STEP_WORK):
                yield
    for fed in hunt(tank):
        meals.append(fed.shark)
        if meter.spend(MEAL_WORK + fed.seconds - last_meal):
            yield
        last_meal = fed.seconds
    return Played(last_meal - started, tuple(meals))


def eat_in_turn(tank: Aquarium, prey: Iterable[Cell], meter: Meter) -> Work[Played]:
    """Follow an order, giving a move of its own to any food that lies on the way.

    The searches let the shark swim over food, which the rules do not. Eating it early does no
    harm: the shark is only ever bigger for it, and has one stop fewer to make later.
    """
    started = tank.seconds
    meals = []
    for goal in prey:
        while holds(tank.food, goal):
            way = path(tank, goal)
            steps = next(step for step, cell in enumerate(way, 1) if holds(tank.food, cell))
            tank = arrive(tank, way[steps - 1], steps)
            meals.append(tank.shark)
            if meter.spend(MEAL_WORK + STEP_WORK * len(way)):
                yield
    return Played(tank.seconds - started, tuple(meals))
