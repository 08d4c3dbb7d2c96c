import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.work import finish
from game.puzzles.baby.generator import DIFFICULTIES, SIDES, generate
from game.puzzles.baby.players import foresight_is_enough, lucky_wins, planned_time
from game.solvers.baby import answer, hunt, path
from game.solvers.route import BUDGET, best_route
from tests.generators.plain_baby import Hunts, needs_two_growths
from tests.route.boards import drawn, scattered
from tests.route.plain import fewest_seconds

LEAST_SAVING = {"easy": 5, "medium": 10, "hard": 15, "expert": 15}
FORESIGHT = {"easy": 1, "medium": 1, "hard": 2, "expert": 2}
GOLDEN = {
    "easy": "00611 00239 60006 03000 02602",
    "medium": "900010 166660 060230 061260 163660 000100",
    "hard": "6000240 0600030 9150002 0006002 0002630 0000330 0100006",
    "expert": "90006000 11003000 66466040 30206002 00000100 60666636 00003030 00020000",
}
STRAGGLER = drawn("01010 10000 90000 00000 10000")


def check(tank, difficulty):
    plan, rule = finish(best_route(tank, budget=BUDGET // 20)), answer(tank)
    assert plan.proven
    assert 100 * (rule - plan.result) >= LEAST_SAVING[difficulty] * rule
    assert not finish(foresight_is_enough(tank, FORESIGHT[difficulty], plan.result))
    assert len(plan.moves) in DIFFICULTIES[difficulty].meals
    assert read(write(tank)).levels[0].board == tank
    if difficulty == "expert":
        hunts = Hunts(tank)
        assert hunts.soonest(hunts.start) == plan.result
        assert needs_two_growths(hunts, plan.result)

    *_, end = hunt(tank)
    assert end.school(6) == tank.school(6) != 0, "walls that stand to the end"
    assert not end.food, "no food is sealed off"
    assert not all(path(tank, cell) for cell in plan.moves), "something waits for growth"


@pytest.mark.parametrize("difficulty", SIDES)
@pytest.mark.parametrize("seed", range(4))
def test_a_puzzle_meets_its_difficulty_and_fits_a_phone(difficulty, seed):
    tank = finish(generate(seed, difficulty, None))
    assert 5 <= tank.side <= (10 if difficulty == "expert" else 9)
    check(tank, difficulty)


@pytest.mark.parametrize("difficulty", SIDES)
def test_the_least_a_middling_and_the_greatest_side_work(difficulty):
    for side in SIDES[difficulty][0], 12, SIDES[difficulty][-1]:
        tank = finish(generate(side, difficulty, side))
        assert tank.side == side
        check(tank, difficulty)


@pytest.mark.parametrize("difficulty", GOLDEN)
def test_a_seed_gives_the_same_board_for_ever(difficulty):
    assert finish(generate(1, difficulty, None)) == drawn(GOLDEN[difficulty])


def test_dijkstra_confirms_that_a_puzzle_beats_the_rule():
    tank = drawn(GOLDEN["medium"])
    assert fewest_seconds(tank) <= 0.9 * answer(tank)


def test_foresight_has_to_reach_far_enough():
    assert [finish(foresight_is_enough(STRAGGLER, meals, 9)) for meals in (1, 4)] == [False, True]


def test_foresight_is_given_the_lucky_side_of_a_tie():
    tank = drawn("00000 00000 11910 00000 00000")
    assert answer(tank) == 5
    assert finish(foresight_is_enough(tank, 1, 4))


def test_random_play_wins_always_with_no_choice_and_sometimes_with_one():
    assert finish(lucky_wins(drawn("901 000 000"), 2, games=50)) == 50
    assert 0 < finish(lucky_wins(STRAGGLER, 9, games=50)) < 25


@pytest.mark.parametrize("growths", [1, 2])
def test_the_planner_agrees_with_trying_every_order(growths):
    for seed in range(60):
        tank = scattered(4 + seed % 3, 5 + seed % 7, seed)
        hunts = Hunts(tank)
        assert finish(planned_time(tank, growths)) == hunts.hurried(hunts.start, growths)


def test_hurrying_to_grow_strands_a_fish_that_a_longer_plan_fetches_first():
    assert [finish(planned_time(STRAGGLER, growths)) for growths in (1, 2)] == [12, 9]


def test_the_planner_has_nothing_to_do_without_food():
    assert finish(planned_time(drawn("92 20"), 1)) == 0
