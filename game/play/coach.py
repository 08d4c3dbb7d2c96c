"""Knows the best play from any position of one game. Each question gives None until it does."""

from typing import Any, NamedTuple

from game.play.attempt import Attempt
from game.play.worker import Job, Worker
from game.puzzles.position import Position
from game.rules.board import Board, Cell
from game.solvers.plan import Plan


class Ties(NamedTuple):
    """How far the hunt for equally good moves has come."""

    position: Position[Any]
    best: list[Cell]
    untried: list[Cell]


class Coach:
    def __init__(self, attempt: Attempt, worker: Worker) -> None:
        self.puzzle = attempt.puzzle
        self._worker = worker
        self._plans: dict[Board, Plan] = {}
        self._start = attempt.root.state
        self._par = Job(self.puzzle.best(self._start))
        self._answer = Job(self.puzzle.answer(attempt.board))
        # A search can hold a lot of memory, so only the latest one is kept unfinished.
        self._search: tuple[Board, Job[Plan]] | None = None
        self._ties: Ties | None = None

    def par(self) -> Plan | None:
        """The best play of the whole game."""
        par = self._worker.wait_for(self._par)
        if par:
            self._plans.setdefault(self._start, par)
        return par

    def answer(self) -> int | None:
        """The judge's answer."""
        if not self.puzzle.answer_is_best:
            return self._worker.wait_for(self._answer)
        par = self.par()
        return par.result if par else None

    def plan(self, position: Position[Any]) -> Plan | None:
        """The best play from here on. Its result is what is still in reach."""
        par, state = self.par(), position.state
        if par and state not in self._plans:
            plan = self._inherited(position) or self._searched(position, quick=not par.proven)
            if plan:
                self._plans[state] = plan
        return self._plans.get(state)

    def best_moves(self, position: Position[Any]) -> list[Cell]:
        """The plan's next move, then every other that is found to be as good."""
        plan = self.plan(position)
        if not plan or not plan.moves:
            return []
        if not self._ties or self._ties.position is not position:
            rivals = self.puzzle.choices(position.state) if plan.proven else []
            self._ties = Ties(
                position, [plan.moves[0]], [it for it in rivals if it != plan.moves[0]]
            )
        _, best, untried = self._ties
        while untried:
            following = self.puzzle.after(position, untried[0])
            if not following or not (rival := self.plan(following)):
                break
            best += untried[:1] if rival.result == plan.result else []
            del untried[0]
        return best

    def _inherited(self, position: Position[Any]) -> Plan | None:
        """A plan that needs no search: none is left to make, or the last one was followed."""
        if self.puzzle.is_over(position.state):
            result = self.puzzle.result(position.state)
            return Plan((), result, bound=result)
        earlier = self._plans.get(position.parent.state) if position.parent else None
        if earlier and earlier.moves[0] == position.move:
            return earlier._replace(moves=earlier.moves[1:])
        return None

    def _searched(self, position: Position[Any], quick: bool) -> Plan | None:
        if not self._search or self._search[0] != position.state:
            plans = (self._plans.get(before.state) for before in position.ancestry())
            earlier = next(filter(None, plans), None)
            self._search = position.state, Job(self.puzzle.best(position.state, earlier, quick))
        return self._worker.wait_for(self._search[1])
