"""Deliberately wrong solvers, each with its explanation. The true rules know nothing of them."""

from game.core.kinds import part
from game.core.work import Work
from game.mistakes.lesson import Lesson, Step
from game.mistakes.mistake import Mistake
from game.mistakes.program import Scene
from game.puzzles import puzzle_of
from game.rules.board import Board

__all__ = ["Lesson", "Mistake", "Scene", "Step", "diagnose", "mistakes"]


def mistakes(kind: str) -> tuple[Mistake, ...]:
    known: tuple[Mistake, ...] = part("mistakes", kind).MISTAKES
    return known


def diagnose(board: Board, answer: int) -> Work[list[Mistake]]:
    """The mistakes that give this answer, each with its lesson set on this board.

    For the right answer they are those that the board misses, and keep their own boards.
    """
    wrong = answer != (yield from puzzle_of(board.kind).answer(board))
    suspects = []
    for mistake in mistakes(board.kind):
        for form in mistake.forms:
            if (yield from form(board).gives(answer)):
                suspects.append(Mistake(mistake.key, (form,), board) if wrong else mistake)
                break
    return suspects
