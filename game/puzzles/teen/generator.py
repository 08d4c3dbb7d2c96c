"""Teen puzzles by hill climbing: change one thing in a random sea, and keep it if it is no worse.

Every puzzle has one best line and is fair: at each choice on that line, two peeks single out the
right jump. A change to the search changes what each seed gives, daily puzzles included.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.engine.generator import BoardGenerator
from game.puzzles.teen.survey import GLANCE, ONE_PEEK, TWO_PEEKS, Survey, survey
from game.rules.teen import ENTRANCE, HEADINGS, Sea, stock


class Recipe(NamedTuple):
    fish: int
    sight: int  # the bites that a player must add up to be sure of every jump
    # The rest are minimums.
    real_choices: int
    odds: int  # against random play
    greed_loss: int = 0  # per cent of the best score, for always taking the biggest fish
    baits: int = 0  # choices at which the biggest fish is wrong
    mirages: int = 0  # choices at which a single peek misleads


EASY = Recipe(6, ONE_PEEK, real_choices=1, odds=4)
MEDIUM = Recipe(11, TWO_PEEKS, real_choices=2, odds=16, greed_loss=20, baits=2)
HARD = Recipe(16, TWO_PEEKS, real_choices=4, odds=100, greed_loss=30, baits=3, mirages=1)

# A 3×3 sea offers two jumps at most, so it is asked for less, and is never hard.
RECIPES = {
    "easy": {
        3: EASY._replace(fish=4, odds=2),
        4: EASY,
        5: EASY._replace(fish=7),
        6: EASY._replace(fish=8),
    },
    "medium": {
        3: MEDIUM._replace(fish=9, real_choices=1, odds=8, baits=1),
        4: MEDIUM,
        5: MEDIUM._replace(fish=13),
        6: MEDIUM._replace(fish=15),
    },
    "hard": {4: HARD, 5: HARD._replace(fish=19), 6: HARD._replace(fish=22)},
}
SIDES: dict[str, Sequence[int]] = {name: tuple(sides) for name, sides in RECIPES.items()}
CLASSIC_SIDE = 4
MOST_LINES = 150  # keeps every step of the search short
PATIENCE = 150  # changes without a gain before starting afresh
HOPELESS = 1000


def generate(seed: int, difficulty: str, side: int | None = None) -> Work[Sea]:
    side = side or CLASSIC_SIDE
    recipe, dice = RECIPES[difficulty][side], Dice(seed)
    while True:
        sea, flaws = scatter(side, recipe.fish, dice), HOPELESS
        idle = 0
        while idle < PATIENCE:
            rival = mutate(sea, dice)
            found = yield from survey(rival, MOST_LINES)
            rival_flaws = HOPELESS if found is None else count_flaws(found, recipe)
            if rival_flaws == 0:
                return rival
            idle = 0 if rival_flaws < flaws else idle + 1
            if rival_flaws <= flaws:
                sea, flaws = rival, rival_flaws
            yield


def count_flaws(found: Survey, recipe: Recipe) -> int:
    """How far a sea is from the recipe: 0 if it meets it."""
    doublings_short = ((recipe.odds - 1) // found.odds).bit_length()
    greed_pays = 100 * (found.score - found.greedy_score) < recipe.greed_loss * found.score
    return (
        2 * doublings_short
        + 2 * found.guesses(recipe.sight)
        + greed_pays
        + max(0, recipe.real_choices - found.real_choices)
        + max(0, recipe.baits - found.traps(GLANCE))
        + max(0, recipe.mirages - found.traps(ONE_PEEK))
    )


def scatter(side: int, count: int, dice: Dice) -> Sea:
    """Fish 1 to `count` anywhere, with one of them at the entrance."""
    cells = [ENTRANCE, *dice.shuffled(range(1, side**2))[: count - 1]]
    fish = [(number, dice.below(len(HEADINGS))) for number in dice.shuffled(range(1, count + 1))]
    return stock(side, dict(zip(cells, fish, strict=True)))


def mutate(sea: Sea, dice: Dice) -> Sea:
    """Turn a fish, move it, or trade its number with another's."""
    grid, headings = list(sea.grid), list(sea.headings)
    fish, other = dice.shuffled(sea.fish)[:2]
    here, there = grid.index(fish), grid.index(other)
    if dice.chance(1 / 2):
        headings[fish] = (headings[fish] + 1 + dice.below(len(HEADINGS) - 1)) % len(HEADINGS)
    else:
        if dice.chance(1 / 2):
            headings[fish], headings[other] = headings[other], headings[fish]
        elif here != ENTRANCE:  # which must not be left empty
            there = dice.below(len(grid))
        grid[here], grid[there] = grid[there], fish
    return Sea(sea.side, tuple(grid), tuple(headings))


GENERATOR = BoardGenerator(SIDES, generate)
