"""Collects boards until every situation, and every form of every mistake, decides some answer."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import exp
from typing import Generic, NamedTuple, TypeVar

from game.checking.causes import FAILURES_TO_FORETELL, TIME_OUTS_TO_FORETELL
from game.core.dice import Dice
from game.core.work import finish
from game.mistakes.program import Form, Mistake
from game.problems.problem import Problem
from game.rules.board import State

MOST_TRAPS = 60
MOST_SEARCHES = 120
WARMTH = 0.25  # a climb with dice takes a step that loses this much one time in e

Thing = TypeVar("Thing")


class Ground(NamedTuple, Generic[State]):
    """What the search needs to know of a puzzle."""

    problem: Problem[State]
    mistakes: tuple[Mistake[State], ...]
    situations: list[str]
    decided: Callable[[State, set[str]], set[str]]  # those of the given ones that decide a board
    first: list[State]
    limits: Callable[[Dice], list[State]]  # the last boards: the largest, longest and slowest
    find: Callable[[Dice, "Need[State]", int], State]  # a useful board, at the nth asking
    cost: Callable[[State], int]
    spelled: Callable[[State], list[str]]


class Need(Generic[State]):
    """What is not covered yet. A form needs as many boards as it takes to be named."""

    def __init__(self, ground: Ground[State], boards: Iterable[State] = ()) -> None:
        self.ground, self.situations = ground, set(ground.situations)
        self.forms = Counter(
            {form: FAILURES_TO_FORETELL for it in ground.mistakes for form in it.forms}
        )
        for board in boards:
            self.meet(board)

    def exposed(self, board: State) -> Counter[Form[State]]:
        right = self.ground.problem.answer(board)
        answers = {form: finish(form(board).answer()) for form in self.forms}
        wait = FAILURES_TO_FORETELL // TIME_OUTS_TO_FORETELL
        return Counter(
            {
                form: wait if answer is None and form(board).may_time_out() else 1
                for form, answer in answers.items()
                if answer != right
            }
        )

    def gain(self, board: State) -> int:
        return len(self.ground.decided(board, self.situations)) + len(self.exposed(board))

    def meet(self, board: State) -> None:
        self.situations -= self.ground.decided(board, self.situations)
        self.forms -= self.exposed(board)

    def unmet(self) -> list[str]:
        return sorted([*self.situations, *map(str, self.forms)])


def climb(
    board: Thing,
    worth: Callable[[Thing], float],
    nudged: Callable[[Thing], Thing],
    tries: int,
    dice: Dice | None = None,
) -> Thing:
    """The best board met on a walk that goes uphill or, with dice, mostly so."""
    best, now = board, worth(board)
    most = now
    for _ in range(tries):
        then = worth(other := nudged(board))
        if then >= now or (dice and dice.chance(exp((then - now) / WARMTH))):
            board, now = other, then
        if now > most:
            best, most = board, now
    return best


def search(ground: Ground[State], seed: int, report: Callable[[str], object]) -> list[State]:
    dice, need = Dice(seed), Need(ground, ground.first)
    found: list[State] = []
    for number in range(MOST_SEARCHES):
        if not need.unmet():
            break
        if need.gain(board := ground.find(dice, need, number)):
            need.meet(board)
            found.append(board)
        report(f"search {number + 1}: {len(found)} boards, {len(need.unmet())} needs left")
    last = ground.limits(Dice(seed))
    middle = sorted((board for board in found if board not in last), key=ground.cost)
    return [*ground.first, *varied(ground, middle), *last]


def varied(ground: Ground[State], boards: list[State]) -> list[State]:
    """Opens with six different answers, so that a program that ignores its input stands out."""
    opening: dict[int, State] = {}
    for board in [*ground.first, *boards]:
        if len(opening) < 6:
            opening.setdefault(ground.problem.answer(board), board)
    front = [board for board in opening.values() if board not in ground.first]
    return front + [board for board in boards if board not in front]
