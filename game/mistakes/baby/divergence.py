"""Recovers a watched program's meals and clock, and finds where they first part from the rule.

A meal is a fish vanishing from the table that held the input.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core.message import Message, say
from game.mistakes.divergence import Divergence, Layout, SeenStep, layouts, place, replay
from game.mistakes.watcher import Recording
from game.rules.baby import SHARK_MARK, WATER, Aquarium
from game.solvers.baby import hunt

Proofs = Sequence[tuple[Aquarium, Recording]]
Meals = tuple[SeenStep, ...]


class MealReading(NamedTuple):
    variable: str
    layout: Layout


class MealLog(NamedTuple):
    meals: Meals
    whole: bool  # whether we may say that the program ate no more


class Tick(NamedTuple):
    line: int
    seconds: int


def find_divergence(
    board: Aquarium, recording: Recording, printed: int | None, proofs: Proofs
) -> Divergence | None:
    """The best proofs are small boards with a few meals. One with none proves nothing."""
    proofs = [(tank, watched) for tank, watched in proofs if any(hunt(tank))]
    meal_log = recover_meals(board, recording, proofs)
    if meal_log is None:
        return None
    meals, whole = meal_log
    rule = list(hunt(board))
    clock = recover_clock(recording, len(meals), printed, proofs)
    for count, meal in enumerate(meals, 1):
        due = rule[count - 1] if count <= len(rule) else None
        if due is None or meal.cell != due.shark:
            says = wrong_meal(board, count, meal, due)
            return Divergence(meal.line, says, meals[:count], printed=printed)
        if clock and (tick := clock[count - 1]).seconds != due.seconds:
            says = say(
                "divergence.baby.clock",
                meal=count,
                cell=place(board.side, meal.cell),
                line=tick.line,
                seconds=tick.seconds,
                due=due.seconds,
            )
            return Divergence(tick.line, says, meals[:count], (tick.seconds,), printed)
    # A meal that we missed would have needed a fish, and would have moved the clock.
    whole |= bool(clock) or len(meals) == sum(size != WATER for size in board.grid)
    if printed is None or not (whole and recording["finished"]):
        return None
    ending = wrong_ending(board, rule, len(meals), printed)
    return Divergence(None, ending, meals, printed=printed) if ending else None


def wrong_meal(board: Aquarium, count: int, meal: SeenStep, due: Aquarium | None) -> Message:
    eaten = place(board.side, meal.cell)
    if meal.cell == board.shark:
        eaten = say("divergence.baby.nine", cell=eaten)
    if due is None:
        return say("divergence.baby.eats_on", meal=count, line=meal.line, cell=eaten)
    instead = place(board.side, due.shark)
    return say("divergence.baby.meal", meal=count, line=meal.line, cell=eaten, due=instead)


def wrong_ending(board: Aquarium, rule: list[Aquarium], eaten: int, printed: int) -> Message | None:
    """For a program whose meals were all right, as far as they went."""
    seconds = [board, *rule][eaten].seconds
    if eaten == len(rule):
        total = say("divergence.baby.total", printed=printed, due=seconds)
        return total if printed != seconds else None
    if printed != seconds:  # it may have eaten more without our seeing
        return None
    return say("divergence.baby.stops", meal=eaten + 1, due=place(board.side, rule[eaten].shark))


def recover_meals(board: Aquarium, recording: Recording, proofs: Proofs) -> MealLog | None:
    """The meals on which all proven readings agree, or all readings if there is no proof."""
    found = readings(board, recording)
    if proofs:
        trusted = dict(sorted(proven(proofs), key=lambda it: it[1]))
        meal_logs = {MealLog(found[it], whole) for it, whole in trusted.items() if it in found}
    else:
        meal_logs = {MealLog(meals, whole=False) for meals in found.values()}
    return min(meal_logs) if len({it.meals for it in meal_logs}) == 1 else None


def proven(proofs: Proofs) -> Iterator[tuple[MealReading, bool]]:
    """Each reading that gave the rule's meals, and whether it gave the last of them too.

    One proof is enough, since on another the right answer may come from wrong meals. The last
    meal is missing if a program clears a cell only as the shark leaves it.
    """
    for tank, watched in proofs:
        rule = [fed.shark for fed in hunt(tank)]
        for reading, meals in readings(tank, watched).items():
            if meals and (cells := [meal.cell for meal in meals]) in (rule, rule[:-1]):
                yield reading, cells == rule


def readings(board: Aquarium, recording: Recording) -> dict[MealReading, Meals]:
    """The meals according to each variable that held the input and went on like an aquarium."""
    start = {cell: size for cell, size in enumerate(board.grid) if cell != board.shark}
    histories: dict[MealReading, list[tuple[int, list[int]]]] = {}
    paths: dict[str, dict[Layout, list[tuple[int, ...]]]] = {}
    for snapshot in replay(recording):
        variable = recording["names"][snapshot.table]
        known = paths.setdefault(variable, {})
        for layout in layouts(snapshot, board.side, start):
            known[layout] = layout.paths(board.side)
        for layout, cells in known.items():
            grid = [snapshot.numbers.get(path, WATER) for path in cells]
            histories.setdefault(MealReading(variable, layout), []).append((snapshot.line, grid))
    meal_logs = {reading: meals_in(board, history) for reading, history in histories.items()}
    return {reading: meals for reading, meals in meal_logs.items() if meals is not None}


def meals_in(board: Aquarium, history: list[tuple[int, list[int]]]) -> Meals | None:
    """None unless water stays water and fish vanish one at a time, unlike in a table of visits."""
    start, meals = board.grid, list[SeenStep]()
    living = {cell for cell, size in enumerate(start) if size != WATER}
    water = {*range(len(start))} - living - {board.shark}
    nine_left = False
    for line, grid in history:
        present = {cell for cell, size in enumerate(start) if WATER != size == grid[cell]}
        marked = any(grid[cell] not in (WATER, SHARK_MARK) for cell in water)
        if marked or present - living or len(living - present) > 1:
            return None
        # A 9 that moves along is gone by the second meal. One that goes later was eaten.
        if nine_left and len(meals) > 1 and grid[board.shark] == WATER:
            meals.append(SeenStep(line, board.shark))
        meals += [SeenStep(line, cell) for cell in living - present]
        living = present
        nine_left = grid[board.shark] == SHARK_MARK and grid.count(SHARK_MARK) == 1
    return tuple(meals)


def recover_clock(
    recording: Recording, meals: int, printed: int | None, proofs: Proofs
) -> list[Tick] | None:
    """The one counter that rises from 0 once a meal, and ends as the number printed."""
    found = {
        variable: ticks
        for variable, ticks in clocks(recording)
        if len(ticks) == meals and ticks[-1].seconds == printed
    }
    # Where every meal takes a second, a count of meals looks just like the clock.
    trusted = {
        variable
        for tank, watched in proofs
        for variable, ticks in clocks(watched)
        if [it.seconds for it in ticks] == [fed.seconds for fed in hunt(tank)]
        and ticks[-1].seconds != len(ticks)
    }
    if trusted or printed == meals:
        found = {variable: ticks for variable, ticks in found.items() if variable in trusted}
    return found.popitem()[1] if len(found) == 1 else None


def clocks(recording: Recording) -> Iterator[tuple[str, list[Tick]]]:
    for variable, history in recording["counters"].items():
        first, *ticks = (Tick(*it) for it in history)
        rises = all(a.seconds < b.seconds for a, b in pairwise([first, *ticks]))
        if first.seconds == 0 and ticks and rises:
            yield variable, ticks


def makes_a_good_proof(tank: Aquarium) -> bool:
    """Quick to watch, and with a clock that cannot be taken for a count of meals."""
    meals = list(hunt(tank)) if tank.side <= 6 else []
    return 3 <= len(meals) <= 8 and meals[-1].seconds > len(meals)
