"""One player's game on one board: every move tried, the place among them, and the help used.

Play, auto-play and review all look at the same Session, and it is what gets saved. Its tree only
ever grows, so nothing that the player does or watches can destroy a move.

Each move remembers the least help with which it was ever made. A grade follows from the moves of
the finished line alone, so looking at a hint afterwards takes nothing from it.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.core.work import Work
from game.engine.coach import Coach
from game.engine.grade import MOST_STARS, Finish, Grade, Help, grade
from game.engine.puzzle import Puzzle
from game.problems.beat import Beat
from game.problems.position import Move, Position
from game.rules.board import Board

MOVES_PER_YIELD = 4
FLAWLESS_CHOICES = 3  # a game with fewer chances to go wrong is not called flawless


class TriedMove(NamedTuple):
    """A move of the tree. Positions are numbered as they were reached, and the start is 0."""

    parent: int
    move: Move
    help: int  # a Help value
    take_backs: int = 0  # that had been used when the player last made it


class SavedPlay(NamedTuple):
    """A Session as plain numbers, which is how it is saved."""

    moves: tuple[TriedMove, ...] = ()  # the nth leads to position n, counting from 1
    place: int = 0
    tip: int = 0  # the furthest position that Redo reaches
    helped: bool = False
    take_backs: int = 0
    finished: bool = False  # stored, so that the menu need not replay the moves to know

    def including(self, other: "SavedPlay") -> "SavedPlay":
        """With any moves added that only the other has, as when two tabs play one board."""
        if self.moves[: len(other.moves)] == other.moves:
            return self
        moves, ours = list(self.moves), [0]  # the other's number for a position -> our number
        known = {tried[:2]: number for number, tried in enumerate(moves, start=1)}
        for theirs in other.moves:
            tried = theirs._replace(parent=ours[theirs.parent])
            number = known.setdefault(tried[:2], len(moves) + 1)
            if number > len(moves):
                moves.append(tried)
            elif tried.help < moves[number - 1].help:
                moves[number - 1] = tried
            ours.append(number)
        return self._replace(moves=tuple(moves))


class Session:
    """Read its attributes freely, but change it only through its methods."""

    def __init__(self, puzzle: Puzzle[Board], board: Board) -> None:
        self.puzzle, self.board = puzzle, board
        self.coach = Coach(puzzle, board)
        self.start = Position(puzzle.opening(board))
        self.position = self.tip = self.start  # the tip is the furthest that Redo goes
        self.positions = [self.start]  # all of the tree, by `order`
        self.helped = False  # if so, the moves made from now on are hinted
        self.take_backs = 0  # in this try: each undo, restart or change of line
        self.over = puzzle.is_over(self.start.state)
        self.finish: Finish | None = None  # of the line that ends here, if one does
        self.on_change: Callable[[], object] = lambda: None
        self._moves: list[TriedMove] = []
        self._unshown_beats: Sequence[Beat[Board]] = ()

    @property
    def grade(self) -> Grade | None:
        """Of a finished game, once the best possible is known."""
        par, answer = self.coach.par.result, self.coach.answer.result
        if self.finish and par and answer is not None:
            return grade(self.puzzle, self.finish, par, answer)
        return None

    @property
    def take_backs_used(self) -> int:
        """Those used before the last move. Undoing and redoing after it adds none."""
        return self._moves[self.position.order - 1].take_backs if self.position.parent else 0

    @property
    def choices_made(self) -> int:
        """The moves of this line for which there was another to choose."""
        earlier = self.position.history()[:-1]
        return sum(len(self.puzzle.choices(it.state)) > 1 for it in earlier)

    @property
    def flawless(self) -> bool:
        clean = self.grade and self.grade.stars == MOST_STARS and not self.take_backs_used
        return bool(clean and self.choices_made >= FLAWLESS_CHOICES)

    def was_first_try(self, position: Position[Board]) -> bool:
        """Whether the move to it was the first tried from there, and had no help."""
        first = position.parent and next(iter(position.parent.children.values()))
        return position is first and not self._moves[position.order - 1].help

    def help_at(self, position: Position[Board]) -> Help:
        """The help in a line: GIVEN if its last move was, or else HINTED if any move had help."""
        helps = self._helps(position)
        return Help.GIVEN if helps[:1] == [Help.GIVEN] else Help(any(helps))

    def _helps(self, position: Position[Board]) -> list[int]:
        return [self._moves[it.order - 1].help for it in position.ancestry() if it.parent]

    # Moving

    def play(self, move: Move) -> bool:
        """Make a move, if it is allowed."""
        help = Help.HINTED if self.helped else Help.NONE
        known = self.position.children.get(move)
        if known and self.puzzle.is_over(known.state) and Help.GIVEN in self._helps(self.position):
            help = Help.GIVEN  # repeating the end of auto-play's line does not make it the player's
        if following := self._extend(self.position, move, help, self.take_backs):
            self._stand(following)
        return following is not None

    def go_to(self, position: Position[Board]) -> None:
        """Stand on any position of the tree. Going back along the line can be redone."""
        self.take_backs += self.position not in position.ancestry()
        self._stand(position)

    def _stand(self, position: Position[Board]) -> None:
        if position not in self.tip.ancestry():
            self.tip = position
        self.position, self.over = position, self.puzzle.is_over(position.state)
        self.finish, self._unshown_beats = None, ()
        if self.over and position.parent:
            self.finish = Finish(self.puzzle.result(position.state), self.help_at(position))
        self.on_change()

    def undo(self) -> None:
        self.go_to(self.position.parent or self.start)

    def redo(self) -> None:
        self.go_to(self.tip.history()[min(self.position.depth + 1, self.tip.depth)])

    def restart(self) -> None:
        """After a win it is a new try, and at any other time a take-back."""
        won = self.grade and self.grade.gap <= 0
        self.take_backs = 0 if won else self.take_backs + (self.position is not self.start)
        self._stand(self.start)

    # Help

    def take_help(self) -> None:
        if not self.helped:
            self.helped = True
            self.on_change()

    def start_unaided(self) -> None:
        """Another try for the third star. The old lines stay, each with the help that it had."""
        self.helped = False
        self.restart()

    def take_over(self, shown: Position[Board], unshown: Sequence[Beat[Board]] = ()) -> None:
        """Carry on from where auto-play is. `unshown` is the rest of a move that it was showing."""
        position = self.start
        for step in shown.history()[1:]:
            known = position.children.get(step.move)
            position = known or self._add(
                step.state, TriedMove(position.order, step.move, Help.GIVEN)
            )
        self._stand(position)
        self._unshown_beats = unshown

    def follow(self, moves: Iterable[Move]) -> Work[bool]:
        """Go where a share code's moves lead, as far as they are allowed. True if all were."""
        position, allowed = Position(self.start.state), True
        for move in moves:
            if not (following := self.puzzle.after(position, move)):
                allowed = False
                break
            position = following
            if not position.depth % MOVES_PER_YIELD:
                yield
        self.take_over(position)
        if self.help_at(self.position):  # it is not the player's own line
            self.take_help()
        return allowed

    # Telling

    def tell_last_move(self) -> Iterable[Beat[Board]]:
        if parent := self.position.parent:
            return self.puzzle.tell_move(parent, self.position)
        return self.puzzle.tell_opening(self.board, self.position)

    def take_unshown_beats(self) -> Sequence[Beat[Board]]:
        """What is left to show of a move that was taken over half-way. It is given once."""
        unshown, self._unshown_beats = self._unshown_beats, ()
        return unshown

    # Saving

    def snapshot(self) -> SavedPlay:
        place, tip = self.position.order, self.tip.order
        return SavedPlay(tuple(self._moves), place, tip, self.helped, self.take_backs, self.over)

    def restore(self, snapshot: SavedPlay) -> Work[bool]:
        """Replay a snapshot in a new Session. True if all its moves were allowed."""
        reached = [self.start]
        refused: set[int] = set()
        for number, (parent, move, help, take_backs) in enumerate(snapshot.moves, start=1):
            before = reached[parent]
            position = None if parent in refused else self._extend(before, move, help, take_backs)
            reached.append(position or before)
            if not position:
                refused.add(number)
            if not number % MOVES_PER_YIELD:
                yield
        self.helped, self.tip = snapshot.helped, reached[snapshot.tip]
        self.take_backs = snapshot.take_backs
        self._stand(reached[snapshot.place])
        return not refused

    def _extend(
        self, position: Position[Board], move: Move, help: int, take_backs: int
    ) -> Position[Board] | None:
        tried = TriedMove(position.order, move, help, take_backs)
        if known := position.children.get(move):
            least = min(help, self._moves[known.order - 1].help)
            self._moves[known.order - 1] = tried._replace(help=least)
            return known
        state = self.puzzle.play(position.state, move)
        return None if state is None else self._add(state, tried)

    def _add(self, state: Board, tried: TriedMove) -> Position[Board]:
        child = self.positions[tried.parent].add_child(tried.move, state, len(self.positions))
        self.positions.append(child)
        self._moves.append(tried)
        return child
