"""A right and a wrong program side by side, up to where they first differ."""

from collections import deque
from typing import NamedTuple

from game.checking.mistake import Mistake
from game.core.message import say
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
    parting: int  # the two lists are the same before this index
    right_answer: int
    wrong_answer: int | None  # None if the wrong program never ends


def lesson_on(puzzle: Puzzle[Board], mistake: Mistake[Board]) -> Work[Lesson]:
    before, form = mistake.board, mistake.forms[0]
    wrong = form(before)
    right, count = wrong.corrected(), 0
    agreed: deque[Beats] = deque(maxlen=MOST_IN_COMMON)
    for good, bad in zip(right.run(), wrong.run(), strict=True):
        told = right.tell(before, good)
        if (good.name, right.look(good.state)) != (bad.name, wrong.look(bad.state)):
            common = beginning(list(agreed), count)
            return Lesson(
                right=common + told,
                wrong=common + wrong.tell(before, bad),
                parting=len(common),
                right_answer=(yield from puzzle.answer(mistake.board)),
                wrong_answer=(yield from form(mistake.board).answer()),
            )
        agreed.append(told)
        before, count = good.state, count + 1
        yield
    raise ValueError("the two programs never differ on this board")


def beginning(latest: list[Beats], count: int) -> Beats:
    """A long common beginning gives way to one pause that says how much was skipped."""
    if count > MOST_IN_COMMON:
        skipped, *latest = latest[-AFTER_A_SKIP:]
        says = say("mistakes.skipped", count=count - AFTER_A_SKIP)
        latest.insert(0, [skipped[-1]._replace(says=says, marks=())])
    return [beat for told in latest for beat in told]
