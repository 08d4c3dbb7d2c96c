"""What each move of a finished game cost."""

from itertools import pairwise
from typing import NamedTuple

from game.core.work import Work
from game.engine.coach import Coach
from game.problems.position import Position
from game.rules.board import Board
from game.solvers.plan import Plan


class Leg(NamedTuple):
    """The play from one milestone to the next."""

    before: Position[Board]
    after: Position[Board]
    plan: Plan  # the best play known from `before`
    reach: int  # what was still in reach before it
    cost: int
    exact: bool
    loses: bool = False  # a win was in reach before it, and none after


class Review:
    def __init__(self, coach: Coach, end: Position[Board]) -> None:
        self._coach = coach
        history, is_milestone = end.history(), coach.puzzle.is_milestone
        self.stops = history[:1] + [
            after
            for before, after in pairwise(history)
            if after is end or is_milestone(before.state, after.state)
        ]
        self.plans: list[Plan] = []  # one for each stop, so far

    def legs(self) -> Work[list[Leg]]:
        for stop in self.stops:
            self.plans.append((yield from self._coach.plan(stop)))
            yield
        return self.legs_so_far()

    def legs_so_far(self) -> list[Leg]:
        """Those with a plan at both ends. A long game can be read while the rest is worked out."""
        if not self.plans:
            return []
        # Worked backward: an unproven plan may be worse than what the game went on to offer.
        puzzle, legs = self._coach.puzzle, []
        later, final = self.plans[-1].result, puzzle.result(self.stops[-1].state)
        if puzzle.is_over(self.stops[-1].state) and puzzle.shortfall(later, final) > 0:
            later = final
        for index in reversed(range(len(self.plans) - 1)):
            plan, following = self.plans[index : index + 2]
            cost = max(0, puzzle.shortfall(later, plan.result))
            loses = bool(cost) and later == puzzle.loss
            later = plan.result if cost else later
            before, after = self.stops[index : index + 2]
            exact = plan.proven and following.proven
            legs.append(Leg(before, after, plan, later, cost, exact, loses))
        return legs[::-1]
