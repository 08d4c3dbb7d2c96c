"""Where to look for adult shark's traps."""

from collections.abc import Iterator
from itertools import count, islice

from game.core.dice import Dice
from game.mistakes.adult.mistakes import MISTAKES, StopsEarly, StopsLate
from game.problems.adult import PROBLEM
from game.problems.adult.cases import duration, given_sharks, reef_with, scattered, spelled
from game.rules.adult import LAST_SECOND, Reef
from tools.traps.adult_limits import limits
from tools.traps.adult_situations import OF_REEFS, SITUATIONS, decided, of_reef
from tools.traps.search import Ground, Need

TRIES = 40
SHORT = range(5, 40)  # seconds. A program for another puzzle may print a smaller number by chance.


def ending_at(dice: Dice, second: int) -> Reef:
    """Sharks that have scented a small reef pace their own trails until the first scents go."""
    while True:
        reef = scattered(dice, dice.pick((3, 3, 4, 5)), dice.pick((2, 2, 3)), 60)
        if 60 < (seconds := duration(reef, 100) or 0) < 100:
            longer = reef_with(reef.side, min(1000, second - seconds + 60), given_sharks(reef))
            if duration(longer) == second:
                return longer


def short_games(dice: Dice, side: int) -> Iterator[Reef]:
    while True:
        reef = scattered(dice, side, 2 + dice.below(min(side**2 // 2, 9) - 1), 1 + dice.below(8))
        if duration(reef, SHORT.stop) in SHORT:
            yield reef


def with_feature(dice: Dice, situation: str) -> Reef:
    if situation.startswith("is down") and (second := int(situation.split()[-1])) > 2:
        return ending_at(dice, second)
    if "between" in situation:
        return ending_at(dice, 500)
    for tries in count():
        side, sharks = dice.pick((2, 3, 4, 19, 20)), dice.pick((2, 3, 6))
        if "at least" in situation:
            side, sharks = 20, int(situation.split()[-2])
        reef = scattered(dice, side, sharks, dice.pick((1, 2, 3, 4, 1000)), tries % 4 > 0)
        soon = not situation.startswith("ends") or duration(reef, 200) != 200
        if soon and duration(reef) and situation in of_reef(reef):
            break
    return reef


def find(dice: Dice, need: Need[Reef], number: int) -> Reef:
    """Small reefs for as long as they serve, and then one for each thing that they cannot show."""
    if number < 14:
        return max(islice(short_games(dice, 3 + number // 4), TRIES), key=need.gain)
    for form, second in (StopsEarly, LAST_SECOND), (StopsLate, LAST_SECOND + 1):
        if need.forms[form]:
            return ending_at(dice, second)
    if wanted := [it for it in OF_REEFS if it in need.situations]:
        return with_feature(dice, wanted[-1])
    side = 20 if any("largest" in it for it in need.situations) else dice.pick((4, 5, 6))
    return max(islice(short_games(dice, side), TRIES), key=need.gain)


def cost(reef: Reef) -> int:
    """Roughly what a program has to do. A game that is over at once is kept from the front."""
    seconds = duration(reef) or 0
    return (reef.side**2 + len(reef.sharks) ** 2 // 8) * seconds + 1000 * (seconds < SHORT.start)


GROUND = Ground(PROBLEM, MISTAKES, SITUATIONS, decided, [], limits, find, cost, spelled)
