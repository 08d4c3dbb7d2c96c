"""A right and a wrong program side by side, up to where they first differ."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.checking.mistake import Form, Mistake
from game.checking.program import Parting
from game.core.message import Message, say
from game.core.work import Work
from game.engine.beat import Beat
from game.engine.puzzle import Puzzle
from game.rules.board import Board

MOST_IN_COMMON = 6  # checkpoints
AFTER_A_SKIP = 3

Beats = list[Beat[Board]]


class Lesson(NamedTuple):
    right: Beats
    wrong: Beats
    parting: int  # the two lists tell the same steps before this index
    right_answer: int
    wrong_answer: int | None  # None if the wrong program gives none
    lines: Sequence[int | None] = ()  # of a watched program's source, for each beat of `wrong`
    why: Message | None = None  # the reason that fits the final pictures
    mistake: Mistake[Board] | None = None  # the one that is shown


class Comparison(NamedTuple):
    parting: Parting[Board]
    common: Beats
    right: Beats  # after those
    wrong: Beats


def compare(form: Form[Board], board: Board) -> Work[Comparison | None]:
    """None if the wrong program does just what the right one does on this board."""
    wrong = form(board)
    right, before, count = wrong.corrected(), board, 0
    agreed: deque[Beats] = deque(maxlen=MOST_IN_COMMON)
    for good, bad in zip(right.run(), wrong.run(), strict=True):
        if (good.name, right.look(good.state)) != (bad.name, wrong.look(bad.state)):
            parting = Parting(board, before, good, bad)
            ends = wrong.tell_last(parting, astray=False), wrong.tell_last(parting, astray=True)
            return Comparison(parting, beginning(list(agreed), count), *ends)
        agreed.append(right.tell(before, good))
        before, count = good.state, count + 1
        yield
    return None


def lesson_on(puzzle: Puzzle[Board], mistake: Mistake[Board]) -> Work[Lesson]:
    """The mistake's first form on its own board."""
    form, board = mistake.forms[0], mistake.board
    if not (found := (yield from compare(form, board))):
        raise ValueError("the two programs never differ on this board")
    answers = (yield from puzzle.answer(board)), (yield from form(board).answer())
    return as_lesson(mistake, found, *answers)


def as_lesson(
    mistake: Mistake[Board], found: Comparison, right_answer: int, wrong_answer: int | None
) -> Lesson:
    parting, common, right, wrong = found
    return Lesson(
        common + right,
        common + wrong,
        len(common),
        right_answer,
        wrong_answer,
        why=mistake.why_at(parting),
        mistake=mistake,
    )


def beginning(latest: list[Beats], count: int) -> Beats:
    """A long common beginning gives way to one pause that says how much was skipped."""
    if count > MOST_IN_COMMON:
        skipped, *latest = latest[-AFTER_A_SKIP:]
        says = say("mistakes.skipped", count=count - AFTER_A_SKIP)
        latest.insert(0, [skipped[-1]._replace(says=says, marks=())])
    return [beat for told in latest for beat in told]
