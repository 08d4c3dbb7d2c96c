"""Adult shark puzzles: scatter sharks on one colour, then move them until haste loses."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.engine.generator import BoardGenerator
from game.puzzles.adult.players import (
    CHASERS,
    Node,
    by_the_rule,
    can_make,
    chance,
    good_time,
    planner,
    wanderer,
)
from game.puzzles.adult.school import CIRCLERS, CRUISERS, Member, School
from game.rules.adult import (
    DIRECTIONS,
    Reef,
    neighbours,
    next_moves,
)
from game.rules.board import NOWHERE, Cell
from game.solvers.adult.bounds import colour
from game.solvers.adult.chase import best_time

NUDGES = 60  # of one reef, before starting afresh
FAIR_CHANCE = Fraction(1, 4)
HABITS = (*CRUISERS, *CRUISERS, *CIRCLERS)


class Difficulty(NamedTuple):
    usual_sides: range
    sharks: range
    lastings: range
    pars: range
    too_few: int  # looking this many seconds ahead never makes par, and nor does less
    enough: int  # looking this many ahead has a FAIR_CHANCE
    odds: int  # random play makes par in one of so many games, at best


DIFFICULTIES = {
    "easy": Difficulty(range(4, 6), range(3, 5), range(2, 5), range(4, 7), 1, 3, odds=10),
    "medium": Difficulty(range(5, 7), range(4, 6), range(3, 6), range(6, 9), 1, 3, odds=30),
    "hard": Difficulty(range(5, 7), range(5, 7), range(3, 7), range(7, 11), 2, 4, odds=60),
    "expert": Difficulty(range(6, 8), range(6, 9), range(3, 7), range(9, 14), 3, 5, odds=100),
}
SIDES: dict[str, Sequence[int]] = {
    "easy": range(4, 8),
    "medium": range(4, 8),
    "hard": range(5, 8),
    "expert": range(6, 8),
}


def generate(seed: int, difficulty: str, side: int | None) -> Work[Reef]:
    dice, wanted = Dice(seed), DIFFICULTIES[difficulty]
    side = side or dice.pick(wanted.usual_sides)
    while True:
        scent_seconds, shade = dice.pick(wanted.lastings), dice.below(2)
        cells = [cell for cell in range(side**2) if colour(cell, side) == shade]
        homes = dice.shuffled(cells)[: dice.pick(wanted.sharks)]
        kept, fewest = [swimmer(cell, side, dice) for cell in homes], None
        trial = kept
        for _ in range(NUDGES):
            yield
            reef = School(side, scent_seconds, tuple(trial)).reef()
            unmet = yield from demands_unmet(reef, wanted)
            if not unmet:
                return reef
            if fewest is None or unmet <= fewest:
                kept, fewest = trial, unmet
            trial = nudged(kept, cells, side, dice)


def swimmer(cell: Cell, side: int, dice: Dice) -> Member:
    """A shark that does not start with its nose to the wall."""
    ways = [way for way in DIRECTIONS if neighbours(side)[cell][way] != NOWHERE]
    return Member(cell, dice.pick(ways), dice.pick(HABITS))


def nudged(
    swimmers: Sequence[Member], cells: Sequence[Cell], side: int, dice: Dice
) -> list[Member]:
    """With one shark placed afresh, perhaps where it was."""
    changed, index = list(swimmers), dice.below(len(swimmers))
    others = {it.cell for it in swimmers} - {swimmers[index].cell}
    changed[index] = swimmer(dice.pick([it for it in cells if it not in others]), side, dice)
    return changed


def demands_unmet(reef: Reef, wanted: Difficulty) -> Work[int]:
    """How many of the checks below are left at the first that fails. The cheap ones come first."""
    if len({rival.cell for rival in next_moves(reef)[1:]}) < len(reef.rivals):
        return 7  # a rival would leave before the player had any say
    start = Node(reef)
    par = yield from good_time(start, by=wanted.pars[-1])
    if par is None or par not in wanted.pars:
        return 6
    for player in by_the_rule, *CHASERS:
        if (yield from can_make(start, player, par)):
            return 5
    for seconds in range(2, wanted.too_few + 1):
        if (yield from can_make(start, planner(seconds), par)):
            return 4
    if (yield from chance(start, planner(wanted.enough), par)) < FAIR_CHANCE:
        return 3
    if (yield from best_time(reef, to_beat=par)) < par:
        return 2
    return int((yield from chance(start, wanderer, par)) * wanted.odds > 1)


USUAL_SIDES = {name: it.usual_sides for name, it in DIFFICULTIES.items()}
GENERATOR = BoardGenerator(SIDES, generate, USUAL_SIDES)
