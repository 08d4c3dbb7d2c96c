"""The rules and the solvers, held against the plain ones."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.core.work import finish
from game.rules import teen
from game.rules.baby import holds
from game.rules.board import beside
from game.solvers import baby as baby_solver
from game.solvers import teen as teen_solver
from tests.rules import plain
from tests.rules.strategies import as_sea, as_tank, seas, seeded, tanks


@seeded
@given(seas(), st.randoms(use_true_random=False))
def test_every_teen_turn_matches(cells, chance):
    sea, jumps = as_sea(cells), [(0, 0)]
    while jumps:
        assert [divmod(cell, sea.side) for cell in teen.jumps(sea)] == jumps
        row, column = chance.choice(jumps)
        score, sea = sea.score, teen.turn(sea, row * sea.side + column)
        cells, points, jumps = plain.teen_turn(cells, row, column)
        assert sea.score == score + points
        pairs = [[fish, sea.headings[fish] + 1 if fish else 0] for fish in sea.grid]
        assert pairs == [pair for row in cells for pair in row]
    assert teen.jumps(sea) == []


@seeded
@given(seas())
def test_the_best_line_is_legal_and_scores_the_plain_answer(cells):
    sea = as_sea(cells)
    plan = finish(teen_solver.best_line(sea))
    for cell in plan.moves:
        assert cell in teen.jumps(sea)
        sea = teen.turn(sea, cell)
    assert not teen.jumps(sea)
    assert sea.score == plan.result == teen_solver.answer(as_sea(cells)) == plain.teen_answer(cells)


@seeded
@given(tanks())
def test_every_baby_meal_matches(cells):
    tank, expected = as_tank(cells), list(plain.baby_meals(cells))
    meals = [
        (*divmod(fed.shark, fed.side), fed.seconds, fed.size) for fed in baby_solver.hunt(tank)
    ]
    assert meals == expected
    assert baby_solver.answer(tank) == (expected[-1][2] if expected else 0)


@seeded
@given(tanks(), st.data())
def test_a_path_is_shortest_and_passes_no_wall(cells, data):
    tank = as_tank(cells)
    goal, start = data.draw(st.integers(0, tank.side**2 - 1)), divmod(tank.shark, tank.side)
    cells[start[0]][start[1]] = 0
    way = baby_solver.path(tank, goal)
    assert len(way) == plain.distances(cells, start, 2).get(divmod(goal, tank.side), 0)
    assert way[-1:] in ([], [goal])
    for here, there in pairwise([tank.shark, *way]):
        assert there in beside(tank.side, here) and holds(tank.passable, there)


def test_which_of_equally_short_paths_is_taken_never_changes():
    """Saves and share codes hold only goals, so another choice would change stored games."""
    tank = as_tank([[0, 0, 0], [0, 9, 0], [0, 0, 0]])
    assert [baby_solver.path(tank, goal) for goal in (0, 2, 6, 8)] == [
        [1, 0],
        [1, 2],
        [3, 6],
        [5, 8],
    ]


def test_a_swim_eats_on_the_way_and_stops_when_the_hunt_ends():
    tank = as_tank([[9, 1, 1, 0], [6, 6, 6, 6], [0, 0, 0, 0], [0, 0, 0, 1]])
    tank = baby_solver.swim_to(tank, 3)
    assert (tank.shark, tank.seconds, tank.size) == (2, 2, 3)
