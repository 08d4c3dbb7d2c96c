"""Where to look for teen shark's traps."""

from collections.abc import Callable
from functools import partial
from math import log

from game.core.dice import Dice
from game.mistakes.teen.mistakes import MISTAKES
from game.mistakes.teen.program import ahead
from game.problems.teen import PROBLEM
from game.problems.teen.cases import CELLS, WAYS, jumps_to_try, random_board, swapped, turned
from game.rules.teen import Sea
from tools.traps.search import Ground, Need, climb
from tools.traps.teen_situations import OF_LINES, SITUATIONS, best_lines, decided

FINE_TRIES, TRIES, LONG_TRIES = 30, 1500, 8000
WIDE_CLIMBS = 10


def nudged(dice: Dice, sea: Sea) -> Sea:
    if dice.chance(0.6):
        return turned(sea, dice.pick(CELLS), dice.pick(WAYS))
    return swapped(sea, dice.pick(CELLS), dice.pick(CELLS))


def coverage(wanted: set[str], sea: Sea) -> float:
    best, shared = best_lines(sea)
    found = wanted & shared
    # A line has many jumps and one ending, so endings are the harder to cover.
    endings = sum(it.startswith("ends facing") for it in found)
    return len(found) + 3 * endings + min(len(best[0]), 9) / 20


def length(meals: int, wanted: set[str], sea: Sea) -> float:
    best, shared = best_lines(sea)
    return len(wanted & shared) / 20 - abs(len(best[0]) - 1 - meals)


def emptiness(way: int, sea: Sea) -> float:
    """How near the best line comes to facing a whole lane of water in this direction."""
    (line, *_), _ = best_lines(sea)
    facing = (it for it in line[1:] if it.facing == way - 1 and len(ahead(it)) == 3)
    empty = max((1 + sum(not it.grid[cell] for cell in ahead(it)) for it in facing), default=0)
    return empty + 10 * (empty == 4) + min(len(line), 12) / 5  # a long line leaves more water


def aim(wanted: set[str], number: int) -> tuple[Callable[[Sea], float], int]:
    """What to climb on, and for how many tries. Long lines and empty lanes need their own."""
    lengths = [meals for meals in range(1, 17) if f"ends after {meals} meals" in wanted]
    lanes = [way for way in range(1, 9) if f"ends facing 3 empty cells, heading {way}" in wanted]
    if lengths and number % 3 == 1:
        return partial(length, lengths[-1], wanted), LONG_TRIES if lengths[-1] > 11 else TRIES
    if lanes and (number % 3 == 2 or len(lanes) == len(wanted)):
        return partial(emptiness, lanes[number % len(lanes)]), LONG_TRIES
    return partial(coverage, wanted), TRIES


def find(dice: Dice, need: Need[Sea], number: int) -> Sea:
    """Climbs on what the best line shows, which is quick, and only then on all that is needed."""
    change = partial(nudged, dice)
    if wanted := need.situations & {*OF_LINES}:
        worth, tries = aim(wanted, number)
        sea = climb(random_board(dice), worth, change, tries, dice)
    else:
        sea = max((random_board(dice) for _ in range(FINE_TRIES * 5)), key=need.gain)
    return sea if wanted and need.gain(sea) else climb(sea, need.gain, change, FINE_TRIES)


def limits(dice: Dice) -> list[Sea]:
    """Every sea has one size, and a situation is the longest line. That leaves the widest tree."""

    def width(sea: Sea) -> float:
        return 4 * log(1 + jumps_to_try(sea))

    change = partial(nudged, dice)
    seas = (climb(random_board(dice), width, change, LONG_TRIES, dice) for _ in range(WIDE_CLIMBS))
    return [max(seas, key=width)]


def spelled(sea: Sea) -> list[str]:
    return [f"{fish}:{sea.headings[fish] + 1}" for fish in sea.grid]


GROUND = Ground(PROBLEM, MISTAKES, SITUATIONS, decided, [], limits, find, jumps_to_try, spelled)
