"""Baby shark as a puzzle: a move is the cell to swim to, and fewer seconds are better."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from game.core.message import Message, say
from game.core.work import Work, paced
from game.engine.puzzle import Nudge, Puzzle
from game.problems.baby import story
from game.problems.beat import Beat
from game.problems.position import Position
from game.problems.problem import place
from game.puzzles.baby.nudge import nudge
from game.rules.baby import Aquarium, holds
from game.rules.board import Cell
from game.solvers.baby import food_in_reach, hunt, nearest_food, path, swim_to
from game.solvers.plan import Plan, Report, ignore
from game.solvers.route import BUDGET, best_route

MOST_CHOICES = 64  # more fish than a route is ever proven for, unless it is trivial
QUICK_BUDGET = BUDGET // 25


class BabyShark(Puzzle[Aquarium]):
    kind = "baby"
    answer_is_best = False

    def play(self, state: Aquarium, move: Cell) -> Aquarium | None:
        if move not in range(state.side**2) or self.is_over(state):
            return None
        moved = swim_to(state, move)
        return None if moved is state else moved

    def choices(self, state: Aquarium) -> list[Cell]:
        return [cell for cell, _ in islice(food_in_reach(state), MOST_CHOICES)]

    def is_over(self, state: Aquarium) -> bool:
        return not nearest_food(state)

    def is_milestone(self, before: Aquarium, after: Aquarium) -> bool:
        """A meal."""
        return (before.size, before.meals) != (after.size, after.meals)

    def way(self, before: Aquarium, after: Aquarium) -> list[Cell]:
        return path(before, after.shark)

    def result(self, state: Aquarium) -> int:
        return state.seconds

    def shortfall(self, result: int, best: int) -> int:
        return result - best

    def answer(self, board: Aquarium) -> Work[int]:
        last = deque([board], maxlen=1)
        yield from paced(map(last.append, hunt(board)), batch=16)
        return last[0].seconds

    def best(
        self,
        state: Aquarium,
        earlier: Plan | None = None,
        quick: bool = False,
        report: Report = ignore,
    ) -> Work[Plan]:
        known = yield from still_to_eat(state, earlier.moves if earlier else ())
        return (yield from best_route(state, known, QUICK_BUDGET if quick else BUDGET, report))

    def tell_move(
        self, before: Position[Aquarium], after: Position[Aquarium]
    ) -> Iterator[Beat[Aquarium]]:
        return story.tell_voyage(before, after)

    def tell_rest(self, position: Position[Aquarium]) -> Beat[Aquarium]:
        return story.tell_rest(position)

    def tell_algorithm(
        self, board: Aquarium, start: Position[Aquarium], limit: int | None = None
    ) -> Iterator[Beat[Aquarium]]:
        return story.tell_hunt(start)

    def challenge(self) -> Message:
        return say("baby.challenge")

    def summary(self, before: Aquarium, after: Aquarium) -> Message:
        eaten = story.fish_left(before) - story.fish_left(after)
        size, seconds = story.fish_size(before, after.shark), after.seconds - before.seconds
        if eaten == 1 and size and not story.fish_size(after, after.shark):
            return say("baby.summary_meal", size=size, seconds=seconds)
        return say(
            "baby.summary" if eaten else "baby.summary_no_meal", count=eaten, seconds=seconds
        )

    def name_move(self, state: Aquarium, move: Cell) -> Message:
        size, steps = story.fish_size(state, move), say("baby.steps", count=len(path(state, move)))
        return say("baby.move", size=size, place=place(move, state.side), steps=steps)

    def nudge(self, state: Aquarium, plan: Plan) -> Work[Nudge]:
        return nudge(state, plan.moves)


def still_to_eat(tank: Aquarium, goals: Sequence[Cell]) -> Work[tuple[Cell, ...]]:
    """An earlier route less the fish eaten since. Having eaten more never closes a way."""
    left = []
    for goal in goals:
        if holds(tank.food, goal):
            left.append(goal)
            tank = swim_to(tank, goal)
            yield
    return tuple(left)


PUZZLE = BabyShark()
