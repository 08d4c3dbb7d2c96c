"""Chooses the boards that illustrate a fault: a lesson, a contrast, or the solution."""

from collections.abc import Sequence
from typing import NamedTuple

from game.checking.submission import CheckResult
from game.core.message import Message, say
from game.core.work import Work
from game.mistakes import explanations_of
from game.mistakes.lesson import lesson_for
from game.mistakes.program import Beats, Lesson
from game.problems import problem_of
from game.puzzles import tell_solution
from game.rules.board import Board, Cell
from game.ui import theme
from game.ui.ops import Colour

STILL, STILL_SECONDS = "still", 2.5  # the beat that shows a board as it is given


class Side(NamedTuple):
    title: Message
    colour: Colour
    beats: Beats


class Illustration(NamedTuple):
    """One board or two, on one timeline."""

    name: Message
    sides: Sequence[Side]
    lesson: Lesson | None = None
    differing: tuple[Cell, ...] = ()


def show_of(checked: CheckResult) -> Work[Illustration | None]:
    report, trial = checked.report, checked.shown
    if not (report and trial):
        return None
    board = trial.board
    named = report.finding.keys_and_forms if report.finding else ()
    if named and (lesson := (yield from lesson_for(named, board))):
        wrong = Side(say("checkup.with_mistake"), theme.CORAL, lesson.wrong)
        rule = Side(say("checkup.rule"), theme.MINT, lesson.right)
        return Illustration(say("checkup.the_mistake"), (wrong, rule), lesson)
    beats = yield from solution(board, trial.expected)
    if not (contrast := report.contrast):
        name = say("checkup.solution")
        return Illustration(name, [Side(name, theme.MINT, beats)])
    others = yield from solution(contrast.board, contrast.answer)
    sides = (
        Side(say("checkup.fails_here"), theme.CORAL, beats),
        Side(say("checkup.passes_here"), theme.MINT, others),
    )
    return Illustration(say("checkup.similar"), sides, None, differences(board, contrast.board))


def solution(board: Board, answer: int) -> Work[Beats]:
    """It starts and ends on the board as it is given, which is what the player has to study."""
    beats, says = (yield from tell_solution(board)), say("checkup.answer", answer=answer)
    still = beats[0]._replace(name=STILL, state=board, says=says, seconds=STILL_SECONDS)
    still = still._replace(quick=None, sound="", marks=())
    if as_given := explanations_of(board.kind).as_given:
        still = as_given(board, says)._replace(seconds=STILL_SECONDS)
    return [still, *beats, still]


def differences(one: Board, other: Board) -> tuple[Cell, ...]:
    pairs = zip(*map(problem_of(one.kind).cells, (one, other)), strict=True)
    return tuple(cell for cell, (first, second) in enumerate(pairs) if first != second)
