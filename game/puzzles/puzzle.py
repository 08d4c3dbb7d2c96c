"""What a puzzle must offer to the layers above it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from game.core.message import Message
from game.core.work import Work
from game.puzzles.beat import Beat, Facts
from game.puzzles.position import Position, State
from game.rules.board import Cell
from game.solvers.plan import Plan


class Puzzle(ABC, Generic[State]):
    kind: str
    # Whether the judge asks for the best play, rather than for what a fixed rule does.
    answer_is_best: bool

    # Playing

    @abstractmethod
    def opening(self, board: State) -> State:
        """The state in which the player first has a say."""

    @abstractmethod
    def play(self, state: State, move: Cell) -> State | None:
        """The state after a move, or None if the move is not allowed."""

    @abstractmethod
    def choices(self, state: State) -> list[Cell]:
        """The moves that lead straight to a meal, nearest first."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def fish_left(self, state: State) -> int: ...

    @abstractmethod
    def result(self, state: State) -> int: ...

    @abstractmethod
    def shortfall(self, result: int, best: int) -> int:
        """How much worse one result is than another; negative if it is better."""

    def after(self, position: Position[State], move: Cell) -> Position[State] | None:
        state = self.play(position.state, move)
        return None if state is None else Position(state, position, move)

    # Solving

    @abstractmethod
    def answer(self, board: State) -> Work[int]:
        """What the judge expects for this board."""

    @abstractmethod
    def best(self, state: State, earlier: Plan | None = None, quick: bool = False) -> Work[Plan]:
        """The best play from here. `earlier` is a plan from before in the same game."""

    # Telling

    @abstractmethod
    def tell_opening(self, board: State, root: Position[State]) -> Iterator[Beat[State]]: ...

    @abstractmethod
    def tell_move(self, before: Position[State], after: Position[State]) -> Iterator[Beat[State]]:
        """What one move sets off."""

    @abstractmethod
    def tell_rest(self, position: Position[State]) -> Beat[State]:
        """The position standing still: what can be done in it, or why nothing can."""

    @abstractmethod
    def tell_algorithm(self, board: State, limit: int | None = None) -> Iterator[Beat[State]]:
        """How the judge's answer is found. A search stops after `limit` positions."""

    @abstractmethod
    def summary(self, before: State, after: State) -> Message:
        """A few words for the moves from one meal to the next."""

    @abstractmethod
    def nudge(self, state: State, plan: Plan) -> Message:
        """Something true about the plan that does not give its next move away."""

    @abstractmethod
    def snapshot(self, state: State) -> Facts:
        """The state as data, for `solve --json`."""

    @abstractmethod
    def sketch(self, state: State) -> list[Sequence[str]]:
        """The state as rows of short words, for `solve --trace`."""

    def tell_line(self, position: Position[State], moves: Iterable[Cell]) -> Iterator[Beat[State]]:
        """Some legal moves played one after another."""
        yield self.tell_rest(position)
        for move in moves:
            following = self.after(position, move)
            assert following, "a plan holds only legal moves"
            yield from self.tell_move(position, following)
            position = following
            yield self.tell_rest(position)

    def tell_game(self, board: State, moves: Iterable[Cell]) -> Iterator[Beat[State]]:
        root = Position(self.opening(board))
        yield from self.tell_opening(board, root)
        yield from self.tell_line(root, moves)
