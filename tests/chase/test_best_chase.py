import os
import tracemalloc
from itertools import islice, product

import pytest

from game.boards.reader import read
from game.boards.writer import write
from game.core.work import finish
from game.rules.adult import LAST_SECOND, NEVER, is_over, options, outcome, steer
from game.solvers.adult import BUDGET, answer, best_chase, simulate
from game.solvers.adult.bounds import distances, is_hopeless, soonest, span
from game.solvers.adult.chase import best_time
from game.solvers.plan import Plan
from tests.chase.boards import drawn, scattered
from tests.chase.plain import Game
from tests.shared import cases, needs_shared

SEEDS = range(20 if os.environ.get("CI") else 6)
LOST = Plan((), NEVER, NEVER)


def played(reef, moves):
    for cell in moves:
        reef = steer(reef, cell)
    return reef


def checked(reef, *arguments, **more):
    """A plan whose moves take the time that it says."""
    plan = finish(best_chase(reef, *arguments, **more))
    if plan.result == NEVER:
        assert not plan.moves
    else:
        end = played(reef, plan.moves)
        assert not end.rivals and end.seconds == plan.result >= plan.bound
    return plan


def slices(work):
    return sum(1 for _ in work)


@pytest.mark.parametrize("one_colour", [True, False])
@pytest.mark.parametrize("scent_seconds", [1, 2, 4, 12])
def test_it_agrees_with_plain_breadth_first_search(scent_seconds, one_colour):
    compared = 0
    for seed, (side, sharks) in product(SEEDS, [(2, 2), (3, 3), (3, 5), (4, 4)]):
        reef = scattered(side, sharks, scent_seconds, seed, one_colour)
        if (fewest := Game(write(reef)).fewest_seconds(most_states=400)) is not None:
            plan = checked(reef)
            assert plan.proven and plan.result == fewest
            compared += 1
    assert compared > len(SEEDS)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_on_any_budget_the_best_time_lies_between_the_bound_and_the_result(seed):
    reef = scattered(5, 4, 2 + seed % 4, seed)
    fewest, rule = Game(write(reef)).fewest_seconds(most_states=10**5), answer(reef)
    for budget in 0, 1000, 3000, 10_000:
        plan = checked(reef, budget)
        assert 0 < plan.bound <= fewest
        assert rule == NEVER or fewest <= plan.result <= rule
    assert [finish(best_time(reef, fewest + more)) - fewest for more in (-1, 0, 3)] == [-1, 0, 0]


@needs_shared
def test_the_outside_best_times():
    known = [case for case in cases("adult/answers.jsonl") if "optimal" in case]
    plans = [checked(read(case["board"]).levels[0].board) for case in known]
    assert [plan[1:] for plan in plans] == [(case["optimal"],) * 2 for case in known] != []


@pytest.mark.parametrize(
    ("rows", "scent_seconds"),
    [("1000 0000 0020 0030", 2), ("1000 0000 0002 0030", 1), ("12 34", 1)],
)
def test_a_rival_that_stays_on_the_other_colour_needs_no_search(rows, scent_seconds):
    assert checked(drawn(rows, scent_seconds), budget=0) == LOST


def test_a_stuck_shark_changes_colour_so_a_mixed_reef_may_be_won():
    for scent_seconds in 1, 3:
        reef = drawn("120 300 000", scent_seconds)
        assert checked(reef).result == Game(write(reef)).fewest_seconds(10**4) > 0


@pytest.mark.parametrize("scent_seconds", [1, 2, 3])
def test_a_shark_that_has_moved_is_never_stuck_again(scent_seconds):
    for seed in range(20):
        reef = scattered(4, 11, scent_seconds, seed, one_colour=False)
        for later in islice(simulate(reef), 12):
            stuck = [it for it in later.sharks if options(later, it) == [it]]
            assert all(shark in reef.sharks for shark in stuck)
            reef = later


def test_a_game_that_only_goes_round_in_circles_is_proven_lost():
    reef = drawn("100 020 003", scent_seconds=1000)
    ends = [steer(reef, move.cell) for move in options(reef, reef.sharks[0])]
    plans = [checked(end, budget=100_000) for end in ends]
    assert not any(map(is_hopeless, ends))
    assert LOST in plans and all(plan.proven for plan in plans)


def test_a_win_in_the_last_second_counts_and_a_later_one_does_not():
    reef = scattered(5, 3, 3, seed=1)
    fewest = checked(reef).result

    def late(by):
        return reef._replace(seconds=by, gone_at=tuple(it and it + by for it in reef.gone_at))

    assert checked(late(LAST_SECOND - fewest)).result == LAST_SECOND
    assert checked(late(LAST_SECOND - fewest + 1)) == LOST


def test_a_finished_game_has_nothing_to_plan():
    reef = scattered(4, 3, 3, seed=0)
    end = played(reef, checked(reef).moves)
    assert is_over(end)
    assert finish(best_chase(end)) == Plan((), outcome(end), outcome(end))


def test_finding_no_win_in_the_budget_proves_nothing():
    reef = scattered(20, 2, 3, seed=0)
    plan = checked(reef, budget=0)
    assert (answer(reef), plan.result, plan.bound) == (NEVER, NEVER, soonest(reef))
    assert plan.bound > 0 and checked(reef, budget=200_000).result > 0


def test_an_earlier_plan_is_kept_while_it_is_followed_and_does_no_harm_after():
    reef = scattered(6, 5, 4, seed=3)
    plan = checked(reef)
    assert checked(played(reef, plan.moves[:2]), 0, earlier=plan) == (plan.moves[2:], *plan[1:])
    for move in options(reef, reef.sharks[0]):
        after = steer(reef, move.cell)
        assert checked(after, earlier=plan)[1:] == checked(after)[1:]


def test_leaving_an_earlier_plan_does_not_starve_a_quick_search():
    reef, budget = scattered(20, 14, 9, seed=2), 120_000
    plan = checked(reef, budget)
    for move in options(reef, reef.sharks[0]):
        assert 0 < checked(steer(reef, move.cell), budget, earlier=plan).result < 2 * plan.result


def test_each_report_is_better_and_the_last_is_the_result():
    reef, reports = scattered(6, 5, 4, seed=3), []
    plan = checked(reef, report=reports.append)
    assert reports == sorted(set(reports), reverse=True)
    assert len(reports) > 1 and reports[-1] == plan.result


def test_a_crowded_reef_is_searched_in_slices_and_alike_each_time():
    reef, budget = scattered(20, 60, 4, seed=0), 150_000
    plan = checked(reef, budget)
    assert plan == checked(reef, budget) and not plan.proven
    searching = slices(best_chase(reef, budget)) - slices(best_chase(reef, 0))
    assert budget // 3000 < searching < budget // 400


def test_memory_grows_with_the_budget_slowly_enough_to_stay_under_300_megabytes():
    reef, share = scattered(20, 6, 10, seed=0), 20
    tracemalloc.start()
    try:
        plan = finish(best_chase(reef, BUDGET // share))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert not plan.proven and peak * share < 150e6


def test_distances_and_the_span_count_steps():
    side, cells = 4, range(16)
    for one, other in product(cells, cells):
        steps = abs(one // side - other // side) + abs(one % side - other % side)
        assert distances(side)[one][other] == span([one, other], side) == steps
