"""One player's game on one board: every move tried, the place among them, and the help used.

Play, auto-play and review all look at the same Session, and it is what gets saved. Its tree only
ever grows, so nothing that the player does or watches can destroy a move.

Each move remembers the least help with which it was ever made. A grade follows from the moves of
the finished line alone, so looking at a hint afterwards takes nothing from it.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.work import Work
from game.engine.coach import Coach
from game.engine.grade import Finish, Grade, Help, grade
from game.engine.position import Move, Position
from game.engine.puzzle import Puzzle
from game.rules.board import Board

MOVES_A_SLICE = 4


class Tried(NamedTuple):
    """A move of the tree. Positions are numbered as they were reached, and the start is 0."""

    parent: int
    move: Move
    help: int


class Snapshot(NamedTuple):
    """A Session as plain numbers."""

    moves: tuple[Tried, ...] = ()  # the nth leads to position n, counting from 1
    place: int = 0
    tip: int = 0
    helped: bool = False
    finished: bool = False  # it follows from the rest, but the menu cannot wait for a replay

    def including(self, other: "Snapshot") -> "Snapshot":
        """With any moves added that only the other has, as when two tabs play one board."""
        if self.moves[: len(other.moves)] == other.moves:
            return self
        moves, ours = list(self.moves), [0]  # the other's number for a position -> our number
        known = {tried[:2]: number for number, tried in enumerate(moves, start=1)}
        for parent, move, help in other.moves:
            number = known.setdefault((ours[parent], move), len(moves) + 1)
            if number > len(moves):
                moves.append(Tried(ours[parent], move, help))
            elif help < moves[number - 1].help:
                moves[number - 1] = Tried(ours[parent], move, help)
            ours.append(number)
        return self._replace(moves=tuple(moves))


class Session:
    """Read its attributes freely, but change it only through its methods."""

    def __init__(self, puzzle: Puzzle[Board], board: Board) -> None:
        self.puzzle, self.board = puzzle, board
        self.coach = Coach(puzzle, board)
        self.start = Position(puzzle.opening(board))
        self.position = self.tip = self.start  # Redo leads from the position toward the tip
        self.positions = [self.start]  # all of the tree, by `order`
        self.helped = False  # if so, the moves made from now on are hinted
        self.over = puzzle.is_over(self.start.state)
        self.finish: Finish | None = None  # of the line that ends here, if one does
        self.on_change: Callable[[], object] = lambda: None
        self._moves: list[Tried] = []

    @property
    def grade(self) -> Grade | None:
        """Of a finished game, once the best possible is known."""
        par, answer = self.coach.par.result, self.coach.answer.result
        if self.finish and par and answer is not None:
            return grade(self.puzzle, self.finish, par, answer)
        return None

    def help_at(self, position: Position[Board]) -> Help:
        """The help in a line: given if its last move was, and hinted if any move had help."""
        helps = [self._moves[it.order - 1].help for it in position.ancestry() if it.parent]
        return Help.GIVEN if helps[:1] == [Help.GIVEN] else Help(any(helps))

    # Moving

    def play(self, move: Move) -> bool:
        """Make a move, if it is allowed."""
        help = Help.HINTED if self.helped else Help.NONE
        if following := self._extend(self.position, move, help):
            self.go_to(following)
        return following is not None

    def go_to(self, position: Position[Board]) -> None:
        """Stand on any position of the tree. Going back along the line can be redone."""
        if position not in self.tip.ancestry():
            self.tip = position
        self.position, self.over = position, self.puzzle.is_over(position.state)
        self.finish = None
        if self.over and position.parent:
            self.finish = Finish(self.puzzle.result(position.state), self.help_at(position))
        self.on_change()

    def undo(self) -> None:
        self.go_to(self.position.parent or self.start)

    def redo(self) -> None:
        self.go_to(self.tip.history()[min(self.position.depth + 1, self.tip.depth)])

    def restart(self) -> None:
        self.go_to(self.start)

    # Help

    def take_help(self) -> None:
        if not self.helped:
            self.helped = True
            self.on_change()

    def start_unaided(self) -> None:
        """Another try for the third star. The old lines stay, each with the help that it had."""
        self.helped = False
        self.restart()

    def take_over(self, shown: Position[Board]) -> None:
        """Carry on from a position that auto-play has reached."""
        position = self.start
        for step in shown.history()[1:]:
            known = position.children.get(step.move)
            position = known or self._add(position, step.move, step.state, Help.GIVEN)
        self.go_to(position)

    def follow(self, moves: Iterable[Move]) -> Work[bool]:
        """Go where a share code's moves lead, as far as they are allowed. True if all were."""
        position, allowed = Position(self.start.state), True
        for move in moves:
            if not (following := self.puzzle.after(position, move)):
                allowed = False
                break
            position = following
            if not position.depth % MOVES_A_SLICE:
                yield
        self.take_over(position)
        if self.help_at(self.position):  # it is not the player's own line
            self.take_help()
        return allowed

    # Saving

    def snapshot(self) -> Snapshot:
        place, tip = self.position.order, self.tip.order
        return Snapshot(tuple(self._moves), place, tip, self.helped, self.over)

    def restore(self, snapshot: Snapshot) -> Work[bool]:
        """Replay a snapshot in a new Session. True if all its moves were allowed."""
        reached = [self.start]
        refused: set[int] = set()
        for number, (parent, move, help) in enumerate(snapshot.moves, start=1):
            before = reached[parent]
            position = None if parent in refused else self._extend(before, move, Help(help))
            reached.append(position or before)
            if not position:
                refused.add(number)
            if not number % MOVES_A_SLICE:
                yield
        self.helped, self.tip = snapshot.helped, reached[snapshot.tip]
        self.go_to(reached[snapshot.place])
        return not refused

    def _extend(self, position: Position[Board], move: Move, help: Help) -> Position[Board] | None:
        if known := position.children.get(move):
            if help < self._moves[known.order - 1].help:
                self._moves[known.order - 1] = Tried(position.order, move, help)
            return known
        state = self.puzzle.play(position.state, move)
        return None if state is None else self._add(position, move, state, help)

    def _add(
        self, parent: Position[Board], move: Move, state: Board, help: Help
    ) -> Position[Board]:
        self.positions.append(parent.add_child(move, state, order=len(self.positions)))
        self._moves.append(Tried(parent.order, move, help))
        return self.positions[-1]
