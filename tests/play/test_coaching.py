"""What the coach promises: hints that deliver, and costs that add up."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.boards.reader import read
from game.play.attempt import Attempt
from game.play.coach import Coach
from game.play.grade import grade
from game.play.review import Review
from game.play.worker import Worker
from game.puzzles import puzzle_of
from game.solvers.baby import path
from game.solvers.plan import Plan
from tests.rules.strategies import as_sea, as_tank, seas, seeded, tanks

boards = seas(sides=(3, 4)).map(as_sea) | tanks(most=4).map(as_tank)
chances = st.randoms(use_true_random=False)


class Sitting:
    def __init__(self, board):
        self.worker, self.attempt = Worker(), Attempt(board)
        self.coach, self.puzzle = Coach(self.attempt, self.worker), self.attempt.puzzle

    def ask(self, question):
        """As a screen does: ask, let the worker think, and ask again until it has no more to do."""
        while True:
            self.worker.start_frame()
            answer = question()
            if not self.worker.busy:
                return answer
            while self.worker.busy:
                self.worker.think()

    def wander(self, chance, moves):
        attempt = self.attempt
        for _ in range(moves):
            if not attempt.over:
                anywhere = chance.randrange(attempt.board.side**2)
                choice = chance.choice(self.puzzle.choices(attempt.position.state))
                assert attempt.play(anywhere) or attempt.play(choice)

    def finish(self, chance):
        self.wander(chance, 6)
        while not self.attempt.over:
            self.attempt.play(chance.choice(self.puzzle.choices(self.attempt.position.state)))

    @property
    def result(self):
        return self.puzzle.result(self.attempt.position.state)


@seeded
@given(boards, chances)
def test_following_any_hinted_move_reaches_what_was_in_reach(board, chance):
    it = Sitting(board)
    it.wander(chance, chance.randrange(4))
    reach = it.ask(lambda: it.coach.plan(it.attempt.position))
    assert reach.proven
    while not it.attempt.over:
        hinted = it.ask(lambda: it.coach.best_moves(it.attempt.position))
        assert it.attempt.play(chance.choice(hinted))
    assert it.result == reach.result


@seeded
@given(boards, chances)
def test_the_costs_of_a_review_add_up_to_the_gap(board, chance):
    it = Sitting(board)
    it.finish(chance)
    legs = it.ask(Review(it.coach, it.attempt.position).legs)
    assert all(leg.exact for leg in legs)
    assert sum(leg.cost for leg in legs) == it.puzzle.shortfall(it.result, it.coach.par().result)


def test_moves_that_tie_are_all_best():
    it = Sitting(read("3\n1 9 1\n0 0 0\n0 0 0").levels[0].board)
    assert sorted(it.ask(lambda: it.coach.best_moves(it.attempt.root))) == [0, 2]


@settings(seeded, max_examples=25)
@given(chances)
def test_without_a_proof_the_best_route_is_kept_and_costs_are_estimates(chance):
    cells = [
        [(row * 7 + column * column * 3) % 11 in (0, 3) for column in range(9)] for row in range(9)
    ]
    cells[4][4] = 9
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.puzzles.baby.BUDGET", 3000)
        patch.setattr("game.puzzles.baby.QUICK_BUDGET", 1)
        it = Sitting(as_tank([list(map(int, row)) for row in cells]))
        par = it.ask(it.coach.par)
        assert not par.proven and par.result < it.ask(it.coach.answer)

        while it.attempt.position.depth < 3:  # step by step, so that no plan is simply inherited
            goal = it.ask(lambda: it.coach.plan(it.attempt.position)).moves[0]
            it.attempt.play(path(it.attempt.position.state, goal)[0])
        assert it.ask(lambda: it.coach.plan(it.attempt.position)).result <= par.result

        it.finish(chance)
        legs = it.ask(Review(it.coach, it.attempt.position).legs)
        assert not legs[0].exact and all(leg.cost >= 0 for leg in legs)
        assert sum(leg.cost for leg in legs) == it.result - legs[0].reach


def test_stars():
    teen, baby, par = puzzle_of("teen"), puzzle_of("baby"), Plan((), 100, 100)
    assert [grade(teen, score, par, 100, False).stars for score in (69, 70, 99, 100)] == [
        0,
        1,
        1,
        3,
    ]
    assert [grade(baby, time, par, 110, True).stars for time in (131, 130, 100, 99)] == [0, 1, 2, 2]
    assert [grade(baby, time, par, 150, False).stars for time in (151, 150)] == [0, 1]
