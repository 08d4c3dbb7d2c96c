"""Teen puzzles by hill climbing: change one thing in a random sea, and keep it if it is no worse.

Expert seas are too rare for that, so their search anneals: it sometimes keeps a worse sea too.

Every puzzle has one best line and is fair: at each choice on it, the right jump scores the most in
three bites. A change to the search changes what each seed gives, daily puzzles included.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.dice import Dice
from game.core.work import Work
from game.engine.generator import BoardGenerator
from game.puzzles.teen.survey import ONE_BITE, THREE_BITES, TWO_BITES, Survey, survey
from game.rules.teen import ENTRANCE, HEADINGS, Sea, new_board, turn


class Recipe(NamedTuple):
    fish: int
    sight: int  # the bites that a player must add up to be sure of every jump
    # The rest are minimums.
    real_choices: int
    odds: int  # against random play
    greed_loss: int = 0  # per cent of the best score, for always taking the biggest fish
    baits: int = 0  # choices at which the biggest fish is wrong
    mirages: int = 0  # choices at which looking two bites ahead misleads
    long_detours: int = 0  # wrong jumps off the best line that LONG_DETOUR more bites can follow


EASY = Recipe(6, TWO_BITES, real_choices=1, odds=4)
MEDIUM = Recipe(11, THREE_BITES, real_choices=2, odds=16, greed_loss=20, baits=2)
HARD = Recipe(16, THREE_BITES, real_choices=4, odds=100, greed_loss=30, baits=3, mirages=1)
EXPERT = HARD._replace(long_detours=5)
LONG_DETOUR = 4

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
    "expert": {
        # Long detours are rare enough on 4×4 without asking for particular choices too.
        4: EXPERT._replace(real_choices=0, baits=0, mirages=0),
        5: EXPERT._replace(fish=22),
        6: EXPERT._replace(fish=25),
    },
}
SIDES: dict[str, Sequence[int]] = {name: tuple(sides) for name, sides in RECIPES.items()}
CLASSIC_SIDE = 4
EXPERT_SIDE = 5  # found several times sooner than a classic one

MOST_LINES = 150  # keeps every step of the search short
PATIENCE = 150  # changes without a gain before starting afresh
HOPELESS = 1000

MOST_EXPERT_LINES = 300
EXPERT_PATIENCE = 1000
NEAR_NUMBERS = (-3, -2, -1, 1, 2, 3)  # trading these hardly changes the order of swimming


def generate(seed: int, difficulty: str, side: int | None = None) -> Work[Sea]:
    search, usual_side = (anneal, EXPERT_SIDE) if difficulty == "expert" else (climb, CLASSIC_SIDE)
    side = side or usual_side
    return search(side, RECIPES[difficulty][side], Dice(seed))


def climb(side: int, recipe: Recipe, dice: Dice) -> Work[Sea]:
    while True:
        sea, flaws = scatter(side, recipe.fish, dice), HOPELESS
        idle = 0
        while idle < PATIENCE:
            fish, other = dice.shuffled(sea.fish)[:2]
            rival = mutate(sea, fish, other, dice)
            rival_flaws = count_flaws(survey(rival, MOST_LINES), recipe)
            if rival_flaws == 0:
                return rival
            idle = 0 if rival_flaws < flaws else idle + 1
            if rival_flaws <= flaws:
                sea, flaws = rival, rival_flaws
            yield


def anneal(side: int, recipe: Recipe, dice: Dice) -> Work[Sea]:
    """Each flaw that a change adds halves its chance of being kept."""
    while True:
        sea, flaws = scatter(side, recipe.fish, dice), HOPELESS
        idle, fewest = 0, HOPELESS
        judged: dict[bytes, int] = {}  # by the first turn, after which many seas are alike
        while idle < EXPERT_PATIENCE:
            fish = 1 + dice.below(recipe.fish)
            near = [fish + gap for gap in NEAR_NUMBERS if 1 <= fish + gap <= recipe.fish]
            rival = mutate(sea, fish, dice.pick(near), dice)
            swum = turn(rival, ENTRANCE)
            opening = bytes(swum.grid + swum.headings)  # smaller to keep than a Sea
            if opening not in judged:
                judged[opening] = count_flaws(survey(rival, MOST_EXPERT_LINES), recipe)
                yield
            rival_flaws = judged[opening]
            if rival_flaws == 0:
                return rival
            idle, fewest = (0, rival_flaws) if rival_flaws < fewest else (idle + 1, fewest)
            if rival_flaws <= flaws or dice.chance(1 / 2 ** (rival_flaws - flaws)):
                sea, flaws = rival, rival_flaws


def count_flaws(found: Survey | None, recipe: Recipe) -> int:
    """How far a sea is from the recipe: 0 if it meets it."""
    if found is None:
        return HOPELESS
    doublings_short = ((recipe.odds - 1) // found.odds).bit_length()
    greed_pays = 100 * (found.score - found.greedy_score) < recipe.greed_loss * found.score
    longest = found.detours[: recipe.long_detours]
    # A wrong jump's own bite counts too, so that a dead end is nearer the mark than no choice.
    bites_short = (1 + LONG_DETOUR) * recipe.long_detours - sum(
        [1 + min(bites, LONG_DETOUR) for bites in longest]
    )
    return (
        2 * doublings_short
        + 2 * found.guesses(recipe.sight)
        + 2 * bites_short
        + greed_pays
        + max(0, recipe.real_choices - found.real_choices)
        + max(0, recipe.baits - found.traps(ONE_BITE))
        + max(0, recipe.mirages - found.traps(TWO_BITES))
    )


def scatter(side: int, count: int, dice: Dice) -> Sea:
    """Fish 1 to `count` anywhere, with one of them at the entrance."""
    cells = [ENTRANCE, *dice.shuffled(range(1, side**2))[: count - 1]]
    fish = [(number, dice.below(len(HEADINGS))) for number in dice.shuffled(range(1, count + 1))]
    return new_board(side, dict(zip(cells, fish, strict=True)))


def mutate(sea: Sea, fish: int, other: int, dice: Dice) -> Sea:
    """Turn a fish, move it, or trade its number with the other's."""
    grid, headings = list(sea.grid), list(sea.headings)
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


USUAL_SIDES = {name: [EXPERT_SIDE if name == "expert" else CLASSIC_SIDE] for name in RECIPES}
GENERATOR = BoardGenerator(SIDES, generate, USUAL_SIDES)
