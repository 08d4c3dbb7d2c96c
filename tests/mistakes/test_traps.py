"""The boards that a program meets first."""

from itertools import islice

import pytest

from benchmarks.mutants.changes import mutants
from game.mistakes import explanations_of
from game.mistakes.program import exposes
from game.problems import GAMES, problem_of
from game.problems.baby.cases import aquarium
from game.problems.problem import trial_boards
from tools.traps import baby, teen
from tools.traps.__main__ import GROUNDS
from tools.traps.search import MOST_TRAPS, Need, search

every_kind = pytest.mark.parametrize("kind", GAMES)


def traps(kind):
    return list(problem_of(kind).traps())


@every_kind
def test_every_situation_and_every_form_of_every_mistake_is_decided_by_a_trap(kind):
    assert Need(GROUNDS[kind], traps(kind)).unmet() == []


@every_kind
def test_a_few_traps_leave_much_undecided(kind):
    need = Need(GROUNDS[kind], traps(kind)[:3])
    assert len(need.situations) > len(GROUNDS[kind].situations) / 3
    assert need.forms


@every_kind
def test_the_traps_come_first_and_the_rest_follow_the_seed(kind):
    problem, first = problem_of(kind), traps(kind)
    one, again, other = (list(islice(trial_boards(problem, seed), 65)) for seed in (1, 1, 2))
    assert len(first) <= MOST_TRAPS
    assert one[: len(first)] == other[: len(first)] == first
    assert one == again
    assert one[-1] != other[-1]
    assert len(set(one)) == len(one)
    assert all(map(problem.in_limits, one))
    assert len(set(map(problem.answer, one[:6]))) == 6


def test_aquariums_go_from_small_to_the_tests_of_speed():
    first, *middle, one_fish, another, mixed, full = traps("baby")
    assert first == aquarium("931 000 000")
    sides = [tank.side for tank in middle]
    assert sides[5:] == sorted(sides[5:])
    assert max(sides[:5]) <= 4
    assert sides[-1] == 20
    assert [sum(map(bool, tank.grid)) for tank in (one_fish, another, mixed, full)] == [
        1,
        1,
        399,
        399,
    ]


def test_a_tie_decides_an_answer_only_if_the_other_choice_takes_another_time():
    shape = {"tie: left beats right"}
    assert baby.GROUND.decided(aquarium("191 001 000"), shape) == shape
    assert baby.GROUND.decided(aquarium("191 000 000"), shape) == set()


def test_a_whole_lane_of_water_decides_just_the_seas_on_which_its_score_is_missed():
    problem = problem_of("teen")
    ((form, *_),) = (
        it.forms for it in explanations_of(problem.kind).mistakes if it.key == "some_endings"
    )
    lanes = {it for it in teen.GROUND.situations if it.startswith("ends facing 3")}
    decided = [sea for sea in traps("teen") if teen.GROUND.decided(sea, lanes)]
    assert decided == [sea for sea in traps("teen") if exposes(problem, form, sea)]
    assert len(decided) >= 6


def test_the_search_meets_its_needs_and_repeats():
    ground = baby.GROUND._replace(limits=lambda _: [])
    wanted = ["tie: left beats right", "ends with food out of reach"]
    ground = ground._replace(situations=wanted, mistakes=())
    boards = search(ground, 3, print)
    assert Need(ground, ground.first).unmet() == sorted(wanted)
    assert Need(ground, boards).unmet() == []
    assert boards == search(ground, 3, print)


def test_a_mutant_changes_one_thing():
    changed = {it.splitlines()[1] for it in mutants("// r + c\nr += c && 1;\n")}
    assert changed == {
        *("c += c && 1;", "r = c && 1;", "r -= c && 1;", "r += r && 1;", "r += c || 1;"),
        *("r += c && 2;", "r += c && 0;", ""),
        *(f"r = (r + c && 1) % {it};" for it in (128, 256, 1024)),
    }
