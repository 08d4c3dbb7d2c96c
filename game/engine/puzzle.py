"""What makes a problem a game: its moves, its best play and the stories of both.

A result is any whole number. Only `shortfall` says which of two is the better.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple

from game.core.message import Message, Words, say
from game.core.work import Work
from game.problems.beat import Beat
from game.problems.position import Move, Position
from game.rules.board import Cell, State
from game.solvers.plan import Plan, Report, ignore


class Nudge(NamedTuple):
    says: Message
    cell: Cell | None = None  # to mark on the board


class Puzzle(ABC, Generic[State]):
    kind: str
    # Whether the judge asks for the best play, rather than for what a fixed rule does.
    answer_is_best: bool
    loss: int | None = None  # the result of a game that was not won, if there can be such a game

    # Playing

    def opening(self, board: State) -> State:
        """The state in which the player first has a say."""
        return board

    @abstractmethod
    def play(self, state: State, move: Move) -> State | None:
        """The state after a move, or None if the move is not allowed."""

    @abstractmethod
    def choices(self, state: State) -> list[Move]:
        """The moves worth comparing. There are none only when the game is over."""

    def is_over(self, state: State) -> bool:
        return not self.choices(state)

    def is_milestone(self, before: State, after: State) -> bool:
        """Whether a move gets somewhere. A review groups any others with the next that does."""
        return True

    def way(self, before: State, after: State) -> list[Cell]:
        """The cells that the shark passes in one move, and the one that it ends on."""
        return [after.shark]

    @abstractmethod
    def result(self, state: State) -> int: ...

    @abstractmethod
    def shortfall(self, result: int, best: int) -> int:
        """How much worse one result is than another; negative if it is better."""

    def is_lost(self, plan: Plan) -> bool:
        """Whether it is proven that no play wins."""
        return plan.result == self.loss and plan.proven

    def after(self, position: Position[State], move: Move) -> Position[State] | None:
        state = self.play(position.state, move)
        return None if state is None else Position(state, position, move)

    # Solving

    @abstractmethod
    def answer(self, board: State) -> Work[int]:
        """What the judge expects for this board."""

    @abstractmethod
    def best(
        self,
        state: State,
        earlier: Plan | None = None,
        quick: bool = False,
        report: Report = ignore,
    ) -> Work[Plan]:
        """The best play from here. `earlier` is a plan from before in the same game."""

    # Telling. No story may change the position that it starts from, which is the player's.

    def tell_opening(self, board: State, start: Position[State]) -> Iterator[Beat[State]]:
        """What happens between the board and its `opening`."""
        return iter(())

    @abstractmethod
    def tell_move(self, before: Position[State], after: Position[State]) -> Iterator[Beat[State]]:
        """What one move sets off."""

    @abstractmethod
    def tell_rest(self, position: Position[State]) -> Beat[State]:
        """The position standing still: what can be done in it, or why nothing can."""

    @abstractmethod
    def tell_algorithm(
        self, board: State, start: Position[State], limit: int | None = None
    ) -> Iterator[Beat[State]]:
        """The judge's algorithm, run from `start`. A search stops after `limit` positions."""

    def tell_line(
        self, board: State, start: Position[State], moves: Iterable[Move]
    ) -> Iterator[Beat[State]]:
        """Some legal moves played one after another."""
        if not start.parent:
            yield from self.tell_opening(board, start)
        yield self.tell_rest(position := start)
        for move in moves:
            following = self.after(position, move)
            assert following, "a plan holds only legal moves"
            yield from self.tell_move(position, following)
            position = following
            yield self.tell_rest(position)

    def tell_plan(self, board: State, plan: Plan) -> Iterator[Beat[State]]:
        """A whole game, from the very start."""
        return self.tell_line(board, Position(self.opening(board)), plan.moves)

    # Words

    def amount(self, count: int) -> Message:
        """A result, or a difference between two, with its unit."""
        if count == self.loss:
            return say("play.no_win")
        return say(f"{self.kind}.amount", count=count)

    def challenge(self) -> Words:
        """A dare to beat the judge's rule, for a board on which that can be done."""
        return ""

    def why_lost(self, state: State) -> Words:
        """Of a state from which the solver has proven that no play wins."""
        return ""

    @abstractmethod
    def summary(self, before: State, after: State) -> Message:
        """A few words for the moves between two states."""

    @abstractmethod
    def name_move(self, state: State, move: Move) -> Message:
        """One of the `choices`, as advice that needs no picture."""

    @abstractmethod
    def nudge(self, state: State, plan: Plan) -> Work[Nudge]:
        """A true reason for a plan, which has moves, that leaves its next move to be found."""
