"""Imaginary players. How they fare against the best route says how hard an aquarium is."""

from collections.abc import Iterator

from game.core.dice import Dice
from game.core.work import Work
from game.rules.baby import Aquarium, arrive
from game.solvers.baby import food_in_reach, swim_to


def next_meals(tank: Aquarium) -> Iterator[Aquarium]:
    """The aquarium after each meal that could come next, nearest first."""
    return (arrive(tank, cell, distance) for cell, distance in food_in_reach(tank))


def soonest(tank: Aquarium, meals: int) -> int:
    """The earliest time at which a few more meals, or the hunt, can be over."""
    if meals == 0:
        return tank.seconds
    if meals == 1:
        return next(next_meals(tank), tank).seconds
    return min((soonest(fed, meals - 1) for fed in next_meals(tank)), default=tank.seconds)


def foresight_is_enough(tank: Aquarium, meals: int, best: int) -> Work[bool]:
    """Whether always hurrying over the next few meals can take `best` seconds, given lucky ties.

    With one meal of foresight, this player goes to the nearest food.
    """
    waiting, seen = [tank], {tank}
    while waiting:
        tank = waiting.pop()
        options = {fed: soonest(fed, meals - 1) for fed in next_meals(tank)}
        if not options:
            return True
        quickest = min(options.values())
        for fed, seconds in options.items():
            if seconds == quickest <= best and fed not in seen:
                seen.add(fed)
                waiting.append(fed)
        yield
    return False


def lucky_wins(tank: Aquarium, best: int, games: int) -> Work[int]:
    """How many games take `best` seconds for a player who picks any food in reach at random."""
    dice, wins = Dice(0), 0
    for _ in range(games):
        now = tank
        while now.seconds <= best and (options := list(next_meals(now))):
            now = swim_to(now, dice.pick(options).shark)
        wins += now.seconds == best
        yield
    return wins
