"""What each move of a game cost. Moves are solved in any order, so a long game opens at once."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from game.core.work import Work
from game.engine.coach import Coach
from game.problems.position import Position
from game.rules.board import Board
from game.solvers.plan import Plan


class Cost(NamedTuple):
    """Of one leg: the play from one milestone to the next."""

    plan: Plan  # the best play known before it
    reach: int  # what was still in reach before it
    amount: int
    exact: bool
    loses: bool  # a win was in reach before it, and none after


class Review:
    def __init__(self, coach: Coach, end: Position[Board]) -> None:
        self._coach, self._puzzle = coach, coach.puzzle
        history, is_milestone = end.history(), coach.puzzle.is_milestone
        self.stops = history[:1] + [
            after
            for before, after in pairwise(history)
            if after is end or is_milestone(before.state, after.state)
        ]
        self.legs = range(len(self.stops) - 1)  # the nth starts at the nth stop
        self._plans: dict[int, Plan] = {}  # by stop

    def solve(self, legs: Iterable[int]) -> Work[None]:
        for leg in legs:
            yield from self._plan(leg)
            yield from self._plan(leg + 1)
            yield

    def first_mistake(self) -> Work[int | None]:
        """The leg that lost the game, or else the first that cost anything.

        What is in reach only ever gets worse, so it is found by halving.
        """
        puzzle, low, high = self._puzzle, 0, len(self.legs)
        best, last = (yield from self._plan(low)).result, (yield from self._plan(high)).result
        if puzzle.shortfall(last, best) <= 0:
            return None
        while high - low > 1:
            middle = (low + high) // 2
            reach = (yield from self._plan(middle)).result
            spoilt = reach == last if last == puzzle.loss else puzzle.shortfall(reach, best) > 0
            low, high = (low, middle) if spoilt else (middle, high)
        return low

    def costs(self) -> dict[int, Cost]:
        """Of the legs that have been solved at both ends."""
        puzzle, plans, costs = self._puzzle, self._plans, {}
        later: int | None = None
        # Worked backward: an unproven plan may be worse than what the game went on to offer.
        for stop in sorted(plans, reverse=True):
            plan = plans[stop]
            amount = 0 if later is None else max(0, puzzle.shortfall(later, plan.result))
            loses = bool(amount) and later == puzzle.loss
            later = plan.result if later is None or amount else later
            if following := plans.get(stop + 1):
                costs[stop] = Cost(plan, later, amount, plan.proven and following.proven, loses)
        return costs

    def _plan(self, stop: int) -> Work[Plan]:
        if stop not in self._plans:
            self._plans[stop] = yield from self._coach.plan(self.stops[stop])
        return self._plans[stop]
