"""A right and a wrong program side by side, up to where they first differ."""

from typing import NamedTuple

from game.core.message import Message, say
from game.core.work import Work
from game.mistakes.program import Program, Scene, State

MOST_STEPS = 7
STEPS_AFTER_A_SKIP = 4


class Step(NamedTuple):
    right: Scene
    wrong: Scene


class Lesson(NamedTuple):
    steps: tuple[Step, ...]  # the same on both sides, but for the last
    why: Message
    right_answer: int
    wrong_answer: int | None  # None if the wrong program never ends


def side_by_side(right: Program[State], wrong: Program[State]) -> Work[list[Step]]:
    steps: list[Step] = []
    before = right.board
    for good, bad in zip(right.run(), wrong.run(), strict=True):
        scene = right.scene(before, good)
        if (good.act, right.look(good.state)) != (bad.act, wrong.look(bad.state)):
            return [*steps, Step(scene, wrong.scene(before, bad))]
        steps.append(Step(scene, scene))
        before = good.state
        yield
    raise ValueError("the two programs never differ on this board")


def abridged(steps: list[Step]) -> tuple[Step, ...]:
    """A long common beginning gives way to one scene that says how much was skipped."""
    if len(steps) <= MOST_STEPS:
        return tuple(steps)
    skipped = len(steps) - STEPS_AFTER_A_SKIP
    opening = Scene(steps[skipped].right.state, say("mistakes.skipped", count=skipped))
    return Step(opening, opening), *steps[skipped + 1 :]
