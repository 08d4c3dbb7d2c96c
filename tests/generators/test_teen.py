from fractions import Fraction
from functools import cache
from hashlib import sha256

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.dice import Dice
from game.core.work import finish
from game.puzzles import PUZZLES
from game.puzzles.teen.generator import SIDES, scatter
from game.puzzles.teen.survey import THREE_BITES, TWO_BITES, survey
from game.solvers.teen import explore
from tests.generators.plain_teen import (
    Position,
    always_wins,
    best_line,
    bites_after,
    greedy_score,
    is_fair,
    long_detours,
    luck,
    misled,
)

SEEDS = [*range(10), 20261231, 2**70]
EXPERT_SEEDS = range(4)  # fewer, since each takes longer

# Seeds and daily puzzles are shared between players: these boards must never change.
SEED_1 = {
    "easy": """\
1 5 0 0 0 0 0 0
0 0 2 1 3 5 0 0
4 1 0 0 0 0 0 0
5 6 6 7 0 0 0 0
""",
    "medium": """\
1 7 7 7 0 0 3 4
11 8 4 8 5 5 6 5
0 0 0 0 9 8 0 0
10 7 0 0 8 5 2 5
""",
    "hard": """\
10 5 7 7 12 5 15 3
5 3 4 1 16 3 2 2
9 3 14 1 6 7 1 7
8 7 13 7 11 5 3 3
""",
}
EVERY_SIDE_DIGESTS = {
    ("easy", "medium", "hard"): "3c35ab16aae157c0",
    ("expert",): "83eaa885f2fb1678",
}

UNFAIR = """\
6 5 4 1 0 0 0 0
0 0 5 5 9 6 0 0
0 0 8 4 0 0 7 3
2 7 3 7 1 4 0 0
"""


@cache
def puzzle(seed, difficulty, side=None):
    return finish(PUZZLES["teen"].generator.generate(seed, difficulty, side))


def puzzles(difficulty, side):
    seeds = EXPERT_SEEDS if difficulty == "expert" else SEEDS
    return [(sea, Position(sea)) for sea in (puzzle(seed, difficulty, side) for seed in seeds)]


@pytest.mark.parametrize(
    ("difficulty", "side"), [(name, side) for name in SIDES for side in SIDES[name]]
)
def test_every_puzzle_is_a_valid_fair_sea_with_a_choice(difficulty, side):
    for sea, start in puzzles(difficulty, side):
        assert sea.side == side
        assert read(write(sea)).levels[0].board == sea
        assert is_fair(start)
        assert any(len(position.options) > 1 for position in best_line(start))
    seas = [sea for sea, _ in puzzles(difficulty, side)]
    assert len(set(seas)) == len(seas)


@pytest.mark.parametrize("side", SIDES["easy"])
def test_easy_puzzles_are_sparse_and_need_two_bites_of_sight_at_most(side):
    for sea, start in puzzles("easy", side):
        assert len(sea.fish) < side**2 / 2
        assert always_wins(start, 2)


@pytest.mark.parametrize("side", SIDES["medium"])
def test_medium_puzzles_defeat_greed(side):
    for _, start in puzzles("medium", side):
        assert greedy_score(start) <= Fraction(80, 100) * start.best
        assert luck(start, start.best) <= Fraction(1, 8 if side == 3 else 16)


@pytest.mark.parametrize("side", SIDES["hard"])
def test_hard_puzzles_defeat_greed_two_bites_of_sight_and_luck(side):
    for _, start in puzzles("hard", side):
        assert greedy_score(start) <= Fraction(70, 100) * start.best
        assert misled(start, 2) >= 1
        assert luck(start, start.best) <= Fraction(1, 100)


@pytest.mark.parametrize("side", SIDES["expert"])
def test_expert_puzzles_have_five_long_detours_and_defeat_greed_and_luck(side):
    for _, start in puzzles("expert", side):
        assert len(long_detours(start)) >= 5
        assert greedy_score(start) <= Fraction(70, 100) * start.best
        assert luck(start, start.best) <= Fraction(1, 100)
        assert side == 4 or misled(start, 2) >= 1


def test_an_expert_puzzle_of_no_given_size_is_five_wide():
    assert puzzle(1, "expert") == puzzle(1, "expert", 5)


def test_a_hard_puzzle_of_no_given_size_is_classic():
    for seed in SEEDS[:3]:
        assert sorted(puzzle(seed, "hard").grid) == list(range(1, 17))


@pytest.mark.parametrize("difficulty", SEED_1)
def test_one_seed_gives_one_board(difficulty):
    assert write(puzzle(1, difficulty)) == SEED_1[difficulty]


@pytest.mark.parametrize(("names", "digest"), EVERY_SIDE_DIGESTS.items())
def test_one_seed_gives_one_board_at_every_side(names, digest):
    seas = [puzzle(seed, name, side) for name in names for side in SIDES[name] for seed in range(3)]
    assert sha256("".join(map(write, seas)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("side", range(3, 7))
def test_the_survey_agrees_with_the_rules_on_random_seas(side):
    dice, surveyed = Dice(side), 0
    for _ in range(150):
        sea = scatter(side, min(side**2, 18), dice)
        scores = [score for _, score in explore(sea)]
        assert survey(sea, len(scores) - 1) is None
        found = survey(sea, len(scores))
        assert (found is None) == (scores.count(max(scores)) > 1)
        if found and found.choices:
            surveyed += 1
            line = best_line(start := Position(sea))
            wrong = [jump for it in line for jump in it.options if jump not in line]
            assert found.detours == sorted(map(bites_after, wrong), reverse=True)
            assert (found.score, found.greedy_score) == (start.best, greedy_score(start))
            assert found.traps(TWO_BITES) == misled(start, 2)
            assert (found.guesses(THREE_BITES) == 0) == is_fair(start)
    assert surveyed >= 20


def test_the_fairness_check_refuses_a_sea_where_three_bites_mislead():
    (level,) = read(UNFAIR).levels
    assert not is_fair(Position(level.board))
