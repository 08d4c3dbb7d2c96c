import os
from fractions import Fraction
from functools import cache
from hashlib import sha256
from math import prod

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.work import finish
from game.puzzles.adult.generator import DIFFICULTIES, FAIR_CHANCE, GENERATOR, SIDES
from game.puzzles.adult.players import Node, can_make, chance, follower, interceptor, planner
from game.puzzles.adult.school import CIRCLES_LEFT, CRUISES_RIGHT
from game.rules.adult import DOWN, LEFT, NEVER, RIGHT, UP
from game.solvers.adult import BUDGET, answer, best_chase
from tests.chase.boards import scattered
from tests.generators.plain_adult import chases, chasing_loses, follow, intercept, onward

in_ci = pytest.mark.skipif(not os.environ.get("CI"), reason="slow, so left to CI")

# Seeds and daily puzzles are shared between players: these boards must never change.
SEED_1 = {
    "easy": "3220e2e976fa",
    "medium": "212de960591e",
    "hard": "3ce0c7bd8d51",
    "expert": "0adee2e3810c",
}


@cache
def puzzle(seed, difficulty, side=None):
    return finish(GENERATOR.generate(seed, difficulty, side))


def check(reef, difficulty):
    wanted, plan = DIFFICULTIES[difficulty], finish(best_chase(reef, BUDGET // 10))
    par, start = plan.result, Node(reef)
    assert read(write(reef)).levels[0].board == reef
    assert len({sum(divmod(shark.cell, reef.side)) % 2 for shark in reef.sharks}) == 1
    assert plan.proven and par in wanted.pars
    assert answer(reef) == NEVER or answer(reef) > par
    assert chasing_loses(reef, par)
    assert not finish(can_make(start, planner(wanted.too_few), par))
    assert finish(chance(start, planner(wanted.enough), par)) >= FAIR_CHANCE
    if par <= 8:
        odds = [prod(len(onward(it)) for it in chase[:-1]) for chase in chases(reef, par)]
        assert sum(Fraction(wanted.odds, it) for it in odds) <= 1


@pytest.mark.parametrize("difficulty", SIDES)
def test_a_puzzle_is_hard_and_fair_and_the_same_for_ever(difficulty):
    reef = puzzle(1, difficulty)
    check(reef, difficulty)
    assert sha256(write(reef).encode()).hexdigest()[:12] == SEED_1[difficulty]


@in_ci
@pytest.mark.parametrize(("difficulty", "side"), [(it, side) for it in SIDES for side in SIDES[it]])
def test_every_side_works(difficulty, side):
    reefs = {puzzle(seed, difficulty, side) for seed in (2, 2**70)}
    assert [reef.side for reef in reefs] == [side, side]
    for reef in reefs:
        check(reef, difficulty)


@pytest.mark.parametrize(("player", "plain"), [(follower, follow), (interceptor, intercept)])
def test_a_chaser_is_given_every_tie(player, plain):
    reefs = [scattered(5, 3, 3, seed) for seed in range(20)]
    made = [finish(can_make(Node(reef), player, 6)) for reef in reefs]
    assert made == [bool(chases(reef, 6, plain)) for reef in reefs]
    assert any(made) and not all(made)


def test_a_planner_who_sees_to_the_end_always_makes_par():
    for seed in range(5):
        reef = scattered(4, 3, 3, seed)
        par = finish(best_chase(reef)).result
        assert finish(chance(Node(reef), planner(par), par)) == 1


def test_a_habit_turns_with_the_shark():
    assert CRUISES_RIGHT[UP] == (UP, RIGHT, LEFT, DOWN)
    assert CRUISES_RIGHT[LEFT] == (LEFT, UP, DOWN, RIGHT)
    assert CIRCLES_LEFT[DOWN] == (RIGHT, DOWN, LEFT, UP)
