"""What the coach promises: hints that deliver, and costs that add up."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards.reader import read
from game.core.work import finish
from game.engine.grade import Finish, Help, grade
from game.engine.review import Review
from game.engine.session import Session
from game.puzzles import puzzle_of
from game.solvers.baby import path
from game.solvers.plan import Plan
from tests.rules.strategies import as_tank, seeded

chances = st.randoms(use_true_random=False)


def session_on(board):
    return Session(puzzle_of(board.kind), board)


def wander(session, chance, moves):
    for _ in range(moves):
        if not session.over:
            choice = chance.choice(session.puzzle.choices(session.position.state))
            assert session.play(chance.randrange(session.board.side**2)) or session.play(choice)


def play_out(session, chance):
    wander(session, chance, 6)
    while not session.over:
        session.play(chance.choice(session.puzzle.choices(session.position.state)))


def test_moves_that_tie_are_all_best():
    it = session_on(read("3\n1 9 1\n0 0 0\n0 0 0").levels[0].board)
    assert sorted(finish(it.coach.best_moves(it.start))) == [0, 2]


@settings(seeded, max_examples=25)
@given(chances)
def test_without_a_proof_the_best_route_is_kept_and_costs_are_estimates(chance):
    cells = [
        [(row * 7 + column * column * 3) % 11 in (0, 3) for column in range(9)] for row in range(9)
    ]
    cells[4][4] = 9
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.puzzles.baby.puzzle.BUDGET", 3000)
        patch.setattr("game.puzzles.baby.puzzle.QUICK_BUDGET", 1)
        it = session_on(as_tank([list(map(int, row)) for row in cells]))
        par = finish(it.coach.par.wait())
        assert not par.proven and par.result < finish(it.coach.answer.wait())

        while it.position.depth < 3:  # step by step, so that no plan is simply inherited
            goal = finish(it.coach.plan(it.position)).moves[0]
            it.play(path(it.position.state, goal)[0])
        assert finish(it.coach.plan(it.position)).result <= par.result

        play_out(it, chance)
        review = Review(it.coach, it.position)
        finish(review.solve(review.legs))
        costs = review.costs()
        assert not costs[0].exact and all(cost.amount >= 0 for cost in costs.values())
        assert sum(cost.amount for cost in costs.values()) == it.finish.result - costs[0].reach


def test_stars():
    teen, baby, par = puzzle_of("teen"), puzzle_of("baby"), Plan((), 100, 100)
    assert [
        grade(teen, Finish(score, Help.NONE), par, 100).stars for score in (69, 70, 99, 100)
    ] == [
        0,
        1,
        1,
        3,
    ]
    assert [
        grade(baby, Finish(time, Help.HINTED), par, 110).stars for time in (131, 130, 100, 99)
    ] == [0, 1, 2, 2]
    assert [grade(baby, Finish(time, Help.NONE), par, 150).stars for time in (151, 150)] == [0, 1]
