"""One entry in the catalogue of mistakes."""

from typing import Any, NamedTuple

from game.core.kinds import part
from game.core.message import Message, say
from game.core.work import Work
from game.mistakes.lesson import Lesson, abridged, side_by_side
from game.mistakes.program import Program
from game.puzzles import puzzle_of
from game.rules.board import Board

Form = type[Program[Any]]


class Mistake(NamedTuple):
    key: str
    forms: tuple[Form, ...]  # the ways in which real programs have it; the lesson shows the first
    board: Board  # the lesson's

    @property
    def name(self) -> Message:
        return say(f"mistakes.{self.key}.name")

    @property
    def fix(self) -> Message:
        return say(f"mistakes.{self.key}.fix")

    def lesson(self) -> Work[Lesson]:
        board, wrong = self.board, self.forms[0]
        right: Form = part("mistakes", board.kind).RIGHT
        return Lesson(
            steps=abridged((yield from side_by_side(right(board), wrong(board)))),
            why=say(f"mistakes.{self.key}.why"),
            right_answer=(yield from puzzle_of(board.kind).answer(board)),
            wrong_answer=(yield from wrong(board).answer()),
        )
