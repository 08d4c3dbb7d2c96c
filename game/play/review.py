"""What each move of a finished game cost."""

from itertools import pairwise
from typing import Any, NamedTuple

from game.play.coach import Coach
from game.puzzles.position import Position
from game.solvers.plan import Plan

STOPS_AT_ONCE = 64  # even plans that need no search add up, over thousands of meals


class Leg(NamedTuple):
    """The play from one meal to the next."""

    before: Position[Any]
    after: Position[Any]
    plan: Plan  # the best play known from `before`
    reach: int  # what was still in reach before it
    cost: int
    exact: bool


class Review:
    def __init__(self, coach: Coach, end: Position[Any]) -> None:
        self._coach = coach
        history, fish_left = end.history(), coach.puzzle.fish_left
        self.stops = history[:1] + [
            after
            for before, after in pairwise(history)
            if fish_left(after.state) < fish_left(before.state)
        ]
        self.plans: list[Plan] = []
        self._legs: list[Leg] | None = None

    def legs(self) -> list[Leg] | None:
        """None until the coach has been through the whole game: ask again."""
        for stop in self.stops[len(self.plans) :][:STOPS_AT_ONCE]:
            if not (plan := self._coach.plan(stop)):
                break
            self.plans.append(plan)
        if self._legs is None and len(self.plans) == len(self.stops):
            self._legs = self._costed()
        return self._legs

    def _costed(self) -> list[Leg]:
        """Worked backward: an unproven plan may be worse than what the game went on to offer."""
        shortfall, legs = self._coach.puzzle.shortfall, []
        later = self.plans[-1].result
        for index in reversed(range(len(self.stops) - 1)):
            plan, following = self.plans[index : index + 2]
            cost = max(0, shortfall(later, plan.result))
            later = plan.result if cost else later
            before, after = self.stops[index : index + 2]
            legs.append(Leg(before, after, plan, later, cost, plan.proven and following.proven))
        return legs[::-1]
