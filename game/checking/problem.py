"""What a puzzle must offer for programs to be checked against it."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from game.checking.divergence import Follower
from game.checking.mistake import Mistake
from game.core.dice import Dice
from game.core.message import Message
from game.core.work import Work, finish
from game.engine.beat import Beat
from game.engine.puzzle import Puzzle
from game.rules.board import State


class Problem(NamedTuple, Generic[State]):
    """The puzzle as the judge sets it. A classic board is one within the judge's limits."""

    puzzle: Puzzle[State]
    mistakes: tuple[Mistake[State], ...]
    is_classic: Callable[[State], bool]
    random_board: Callable[[Dice], State]
    size: Callable[[State], tuple[int, ...]]  # what shrinking makes smaller
    smaller: Callable[[State], Iterator[State]]  # similar classic boards, the boldest cuts first
    describe: Callable[[State], Message]  # the size, in words
    changes: Callable[[State], Iterator[tuple[State, Message]]]  # classic boards one change away
    traps: Callable[[], Iterator[State]]  # classic boards chosen to catch faults, quickest first
    clues: str  # a pattern with a group for each thing that its solutions tend to mention
    follower: Follower[State] | None = None
    why_endless: Callable[[State], Message] | None = None  # in place of the advice on searches
    # A board to study, with its answer in words, where its picture in the game will not do.
    as_given: Callable[[State, Message], Beat[State]] | None = None
    in_common: Callable[[list[State]], Message | None] | None = None  # of the boards failed
    seconds: int = 1  # the judge's time limit
    extra_time: bool = True  # whether the judge gives slower languages more

    def answer(self, board: State) -> int:
        return finish(self.puzzle.answer(board))

    def diagnose(self, board: State, answer: int) -> Work[list[Mistake[State]]]:
        """The mistakes that give this answer, each with its lesson set on this board.

        For the right answer they are those that the board misses, and keep their own boards.
        """
        wrong = answer != (yield from self.puzzle.answer(board))
        suspects = []
        for mistake in self.mistakes:
            for form in mistake.forms:
                if (yield from form(board).gives(answer)):
                    here = mistake._replace(forms=(form,), board=board)
                    suspects.append(here if wrong else mistake)
                    break
        return suspects
