import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.dice import Dice
from game.core.work import finish
from game.rules.baby import SHARK_MARK, WATER, holds, members, new_board
from game.solvers.baby import answer, hunt, nearest_food, swim_to
from game.solvers.route import BUDGET, best_route
from tests.route.boards import drawn, scattered, winding
from tests.route.plain import fewest_seconds
from tests.shared import cases, needs_shared


def solved(tank, known=(), budget=BUDGET):
    """The plan for a position, once it has been seen to keep every promise by the real rules."""
    plan = finish(best_route(tank, known, budget))
    assert tank.seconds <= plan.bound <= plan.result <= answer(tank)
    for goal in plan.moves:
        assert holds(tank.food, goal)
        fed = swim_to(tank, goal)
        assert fed.shark == goal
        assert tank.food & ~fed.food == 1 << goal
        tank = fed
    assert not nearest_food(tank)
    assert tank.seconds == plan.result
    return plan


def wander(tank, dice, count):
    """Some moves to anywhere, water too, and the position after them."""
    moves = []
    while len(moves) < count and nearest_food(tank):
        moves.append(dice.pick(list(members(tank.passable))))
        tank = swim_to(tank, moves[-1])
    return tuple(moves), tank


@st.composite
def positions(draw):
    dice = Dice(draw(st.integers(0, 10**9)))
    side = draw(st.integers(2, 6))
    ladder = [1, 1, 2, 2, 2, 3, 3, 3, 3, 4][: 3 + dice.below(8)]
    fish = [1 + dice.below(size) if dice.chance(0.3) else size for size in ladder]
    walls = [dice.pick((5, 6, 6)) for _ in range(dice.below(2 * side))]
    numbers = [SHARK_MARK, *fish, *walls, *[WATER] * side**2][: side**2]
    return wander(new_board(side, dice.shuffled(numbers)), dice, draw(st.integers(0, 3)))[1]


@settings(derandomize=True, deadline=None, max_examples=250)
@given(positions(), st.integers(0, 1500))
def test_agrees_with_dijkstra_and_brackets_it_on_any_budget(tank, budget):
    fewest = fewest_seconds(tank)
    plan = solved(tank)
    assert (plan.result, plan.bound) == (fewest, fewest)
    hurried = solved(tank, budget=budget)
    assert hurried.bound <= fewest <= hurried.result


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_dijkstra_while_the_shark_outgrows_the_biggest_fish(seed):
    tank = list(hunt(scattered(5, 22, seed, (1, 1, 2, 2, 3, 3, 4, 5, 6))))[-11]
    plan = solved(tank)
    assert plan.proven
    assert plan.result == fewest_seconds(tank)


@pytest.mark.parametrize("seed", [0, 2])
def test_agrees_with_dijkstra_where_annealing_takes_part(seed):
    tank = scattered(4, 14, seed, (1, 1, 2, 2, 3, 3, 4))
    assert solved(tank)[1:] == (fewest_seconds(tank),) * 2


@pytest.mark.parametrize("seed", range(4))
def test_a_search_cut_short_brackets_the_optimum(seed):
    tank = scattered(8, 22, seed)
    plan = solved(tank)
    assert plan.proven
    for budget in (0, 2_000, 6_000, 12_000, 25_000):
        hurried = solved(tank, budget=budget)
        assert hurried.bound <= plan.result <= hurried.result


def test_fetches_the_straggler_first():
    tank = drawn("01010 10000 90000 00000 10000")
    assert answer(tank) == 12
    assert solved(tank) == ((20, 5, 1, 3), 9, 9)


@pytest.mark.parametrize("picture", ["90 00", "92 22", "96 61"])
def test_a_finished_hunt_needs_no_moves(picture):
    assert solved(drawn(picture)._replace(seconds=7)) == ((), 7, 7)


def test_comes_back_for_the_fish_that_it_stands_on():
    tank = swim_to(drawn("921 001 000"), 1)
    assert solved(tank).moves[-1] == 1


def test_a_known_route_is_kept_with_no_budget_to_find_it():
    tank = scattered(10, 25, seed=2)
    plan = solved(tank)
    assert plan.result < solved(tank, budget=0).result
    assert solved(tank, plan.moves, budget=0).result == plan.result


def test_a_known_route_may_stop_on_water_and_eat_on_the_way():
    tank = drawn("01010 10000 90000 00000 10000")
    assert solved(tank, known=(15, 20, 0, 4), budget=0).result == 9


@pytest.mark.parametrize("seed", range(10))
def test_a_poor_or_unfinished_known_route_does_no_harm(seed):
    tank = scattered(6, 12, seed)
    known, later = wander(tank, Dice(seed), seed)
    assert solved(tank, known, budget=0).result <= answer(later)
    assert solved(tank, known).result == solved(tank).result


def test_a_large_board_gets_a_tenth_under_the_rule_and_the_same_route_everywhere():
    tank = scattered(20, 100, seed=0)
    plan = solved(tank, budget=BUDGET // 10)
    assert plan.result <= 0.9 * answer(tank)
    assert not plan.proven
    assert (plan.result, plan.bound) == (215, 190)


@pytest.mark.parametrize(
    "tank", [scattered(64, 4095, 0, (1, 1, 1, 2, 3, 6)), scattered(64, 300, 0), winding(64, 13, 0)]
)
def test_the_largest_boards_are_solved_in_many_small_steps(tank):
    budget = BUDGET // 20
    solved(tank, budget=budget)
    assert 50 < sum(1 for _ in best_route(tank, budget=budget)) < budget // 100


@needs_shared
@pytest.mark.parametrize("name", ["answers.jsonl", "hard-optimal.jsonl"])
def test_proves_the_outside_cases(name):
    known = [case for case in cases(name) if "optimal" in case]
    assert known
    for case in known:
        side, *grid = map(int, case["board"].split())
        assert solved(new_board(side, grid))[1:] == (case["optimal"],) * 2
