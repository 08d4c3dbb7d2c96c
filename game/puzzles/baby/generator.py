"""Baby shark puzzles: build rooms with gates, fill them, then move fish until greed loses."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.engine.generator import BoardGenerator
from game.puzzles.baby.players import foresight_is_enough, lucky_wins, planned_time
from game.puzzles.baby.rooms import FloorPlan, floor_plan
from game.rules.baby import (
    FIRST_SIZE,
    FISH_SIZES,
    SHARK_MARK,
    WATER,
    Aquarium,
    Cells,
    everywhere,
    holds,
    members,
    new_board,
)
from game.rules.board import Cell
from game.solvers.baby import answer, hunt, rings
from game.solvers.route import best_route

WALL = max(FISH_SIZES)  # stands until the 14th meal, and no puzzle has that many
SIZE_AT_MEAL = [size for size in range(FIRST_SIZE, WALL) for _ in range(size)]
NUDGES = 20  # on one floor plan: starting afresh often keeps the slowest seeds quick
RANDOM_GAMES = 100


class Difficulty(NamedTuple):
    usual_sides: range
    meals: range
    gates: tuple[int, ...]  # what may stand in a doorway
    saving: int  # percent of the rule's time that the best route saves, at least
    foresight: int  # looking this many meals ahead is not enough
    luck: int  # random games that find the best time, at most
    haste: int = 0  # percent that the best route saves on planning one growth ahead, at least


DIFFICULTIES = {
    "easy": Difficulty(range(5, 7), range(5, 8), (WATER, 3, 3), 5, foresight=1, luck=25),
    "medium": Difficulty(range(6, 9), range(8, 11), (WATER, 3, 3, 4), 10, foresight=1, luck=5),
    "hard": Difficulty(range(7, 10), range(11, 14), (WATER, 3, 4, 4, 5), 15, foresight=2, luck=1),
    "expert": Difficulty(
        range(8, 11), range(12, 14), (WATER, 3, 4, 4, 5), 15, foresight=2, luck=1, haste=10
    ),
}
SIDES: dict[str, Sequence[int]] = {
    "easy": range(5, 21),
    "medium": range(5, 21),
    "hard": range(7, 21),
    "expert": range(7, 21),
}

Placed = dict[Cell, int]  # cell -> its number on the board


def generate(seed: int, difficulty: str, side: int | None) -> Work[Aquarium]:
    dice, wanted = Dice(seed), DIFFICULTIES[difficulty]
    side = side or dice.pick(wanted.usual_sides)
    while True:
        yield
        plan = floor_plan(side, dice)
        building = dict.fromkeys(members(plan.walls), WALL)
        building |= {cell: dice.pick(wanted.gates) for cell in plan.doorways}
        swimmers = populate(side, plan, building, dice.pick(wanted.meals), dice)
        if swimmers and (tank := (yield from refine(side, plan, building, swimmers, wanted, dice))):
            return tank


def populate(side: int, plan: FloorPlan, building: Placed, meals: int, dice: Dice) -> Placed | None:
    """The shark, and fish in every room, each within its reach by the time that it is needed."""
    shark = dice.pick(list(members(dice.pick(plan.rooms))))
    swimmers, taken = {shark: SHARK_MARK}, 1 << shark
    edible_gates = sum(WATER < building[cell] < SIZE_AT_MEAL[meals] for cell in plan.doorways)
    for size in SIZE_AT_MEAL[: meals - edible_gates]:
        blocked = sum(1 << cell for cell, number in building.items() if number > size)
        reach = flood(side, everywhere(side) ^ blocked, shark)
        rooms = [room for room in dice.shuffled(plan.rooms) if room & reach & ~taken]
        if not rooms:
            return None
        emptiest = min(rooms, key=lambda room: (room & taken).bit_count() ** 2 / room.bit_count())
        cell = dice.pick(list(members(emptiest & ~taken)))
        swimmers[cell] = size - 1 if dice.chance(0.6) else 1 + dice.below(size - 1)
        taken |= 1 << cell
    return swimmers if all(room & taken for room in plan.rooms) else None


def refine(
    side: int, plan: FloorPlan, building: Placed, swimmers: Placed, wanted: Difficulty, dice: Dice
) -> Work[Aquarium | None]:
    """Move one swimmer at a time within its room, keeping moves that do not help the rule."""
    trial, most_saved = swimmers, -1
    for _ in range(NUDGES):
        yield
        tank = new_board(
            side, [trial.get(cell) or building.get(cell, WATER) for cell in range(side**2)]
        )
        if is_sound(tank, trial, wanted):
            best = yield from best_route(tank)
            saved = yield from saving(tank, best.result, wanted)
            promising = best.proven and saved >= wanted.saving
            if promising and (yield from needs_thought(tank, best.result, wanted)):
                return tank
            if saved >= most_saved:
                swimmers, most_saved = trial, saved
        elif trial is swimmers:
            break
        trial = nudged(swimmers, plan, dice)
    return None


def nudged(swimmers: Placed, plan: FloorPlan, dice: Dice) -> Placed:
    moved = dict(swimmers)
    cell = dice.pick(list(moved))
    number = moved.pop(cell)
    room = next(room for room in plan.rooms if holds(room, cell))
    moved[dice.pick([free for free in members(room) if free not in moved])] = number
    return moved


def is_sound(tank: Aquarium, swimmers: Placed, wanted: Difficulty) -> bool:
    """Every fish in the rooms gets eaten, and some of them wait behind a gate."""
    eaten = {fed.shark for fed in hunt(tank)}
    fish = set(swimmers) - {tank.shark}
    unlocked = tank.passable | sum(1 << cell for cell in fish)
    gated = fish - set(members(flood(tank.side, unlocked, tank.shark)))
    return len(eaten) in wanted.meals and fish <= eaten and bool(gated)


def saving(tank: Aquarium, best: int, wanted: Difficulty) -> Work[int]:
    """The percent saved on the rule, held below the target until `haste` is met as well."""
    saved = percent_saved(best, answer(tank))
    if not wanted.haste:
        return saved
    hasty = yield from planned_time(tank, growths=1)
    return min(saved, wanted.saving + percent_saved(best, hasty) - wanted.haste)


def percent_saved(best: int, slower: int) -> int:
    return 100 * (slower - best) // slower


def needs_thought(tank: Aquarium, best: int, wanted: Difficulty) -> Work[bool]:
    for meals in range(1, wanted.foresight + 1):
        if (yield from foresight_is_enough(tank, meals, best)):
            return False
    # As one growth of planning must lose, two must be able to win.
    if wanted.haste and (yield from planned_time(tank, growths=2)) > best:
        return False
    return (yield from lucky_wins(tank, best, RANDOM_GAMES)) <= wanted.luck


def flood(side: int, passable: Cells, start: Cell) -> Cells:
    return sum(rings(side, passable, start))


USUAL_SIDES = {name: it.usual_sides for name, it in DIFFICULTIES.items()}
GENERATOR = BoardGenerator(SIDES, generate, USUAL_SIDES)
