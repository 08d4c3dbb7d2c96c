"""Knows the best play from any position of one game, and remembers what it has worked out."""

from game.core.work import Work
from game.engine.jobs import Job
from game.engine.puzzle import Puzzle
from game.problems.position import Move, Position
from game.rules.board import Board
from game.solvers.plan import Plan


class Coach:
    def __init__(self, puzzle: Puzzle[Board], board: Board) -> None:
        self.puzzle = puzzle
        self._plans: dict[Board, Plan] = {}
        self._quick_plans: dict[Board, Plan] = {}
        self.found: int | None = None  # the best result so far, while the par is being worked out
        self.par = Job(self._par(puzzle.opening(board)))  # the best play of the whole game
        self.answer = Job(self._answer(board))  # the judge's

    @property
    def never_winnable(self) -> bool:
        """Whether it is known that no play of the whole game wins."""
        return bool(self.par.result and self.puzzle.is_lost(self.par.result))

    @property
    def rule_is_beatable(self) -> bool:
        """Whether it is known that some play does better than the judge's answer."""
        par, answer = self.par.result, self.answer.result
        return bool(par and answer is not None and self.puzzle.shortfall(answer, par.result) > 0)

    def plan(self, position: Position[Board]) -> Work[Plan]:
        """The best play from here on. Its result is what is still in reach."""
        par, state = (yield from self.par.wait()), position.state
        if state not in self._plans:
            self._plans[state] = self._inherited(position) or (
                yield from self.puzzle.best(state, self._earlier(position), quick=not par.proven)
            )
        return self._plans[state]

    def advice(self, position: Position[Board]) -> Work[Plan]:
        """A plan for somebody who is waiting: a quick search will do until the par is known."""
        if not self.par.done and position.state not in self._quick_plans:
            earlier = (self._quick_plans.get(before.state) for before in position.ancestry())
            search = self.puzzle.best(position.state, next(filter(None, earlier), None), quick=True)
            self._quick_plans[position.state] = yield from search
        return (
            (yield from self.plan(position)) if self.par.done else self._quick_plans[position.state]
        )

    def is_lost(self, position: Position[Board]) -> Work[bool]:
        """Whether no play wins from here. One win disproves that, so a quick search goes first."""
        if self.puzzle.loss is None:
            return False
        par, state = (yield from self.par.wait()), position.state
        if self.puzzle.is_lost(par):
            return True
        if state not in self._plans and not self._inherited(position):
            quick = yield from self.puzzle.best(state, self._earlier(position), quick=True)
            if quick.proven or not par.proven:  # `plan` would find no better
                self._plans[state] = quick
            elif quick.result != self.puzzle.loss:
                return False
        return self.puzzle.is_lost((yield from self.plan(position)))

    def best_moves(self, position: Position[Board]) -> Work[list[Move]]:
        """The plan's next move, then every other that is proven to be as good."""
        plan = yield from self.advice(position)
        best = list(plan.moves[:1])
        for move in self.puzzle.choices(position.state) if plan.proven else ():
            if move not in best and (following := self.puzzle.after(position, move)):
                rival = yield from self.plan(following)
                if not self.puzzle.shortfall(rival.result, plan.result):
                    best.append(move)
                yield
        return best

    def _par(self, start: Board) -> Work[Plan]:
        self._plans[start] = yield from self.puzzle.best(start, report=self._note)
        return self._plans[start]

    def _note(self, result: int) -> None:
        self.found = result

    def _answer(self, board: Board) -> Work[int]:
        if self.puzzle.answer_is_best:
            return (yield from self.par.wait()).result
        return (yield from self.puzzle.answer(board))

    def _earlier(self, position: Position[Board]) -> Plan | None:
        plans = (self._plans.get(before.state) for before in position.ancestry())
        return next(filter(None, plans), None)

    def _inherited(self, position: Position[Board]) -> Plan | None:
        """A plan that needs no search: none is left to make, or the last one still holds."""
        if self.puzzle.is_over(position.state):
            result = self.puzzle.result(position.state)
            return Plan((), result, bound=result)
        earlier = self._plans.get(position.parent.state) if position.parent else None
        if earlier and (earlier.moves[:1] == (position.move,) or self.puzzle.is_lost(earlier)):
            return earlier._replace(moves=earlier.moves[1:])
        return None
