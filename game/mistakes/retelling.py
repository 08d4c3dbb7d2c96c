"""Puts a watched program's steps together as a lesson, keeping each beat's source line."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, cast

from game.core.message import Message
from game.mistakes.divergence import Divergence
from game.mistakes.program import Beats, Lesson
from game.problems.beat import Beat
from game.rules.board import State


class Traced(NamedTuple, Generic[State]):
    beat: Beat[State]
    line: int | None = None


class Ending(NamedTuple, Generic[State]):
    right: list[Beat[State]]
    wrong: list[Beat[State]]
    why: Message | None = None  # if there is more to say than the divergence does


def traced(beats: Iterable[Beat[State]], says: Message, line: int | None) -> list[Traced[State]]:
    """A story's own captions tell of routes and turns, which nobody saw the program take."""
    return [Traced(beat._replace(says=says, detail=None), line) for beat in beats]


def retold(
    common: list[Traced[State]],
    ending: Ending[State],
    divergence: Divergence,
    answer: int,
    as_seen: Callable[[Beat[State]], Beat[State]] = lambda beat: beat,
) -> Lesson:
    """`as_seen` takes out of a picture what was not seen in the program."""
    beats = [it.beat for it in common]
    return Lesson(
        cast(Beats, beats + ending.right),
        cast(Beats, [*map(as_seen, beats + ending.wrong)]),
        len(beats),
        answer,
        divergence.printed,
        lines=(*(it.line for it in common), *(divergence.line for _ in ending.wrong)),
        why=ending.why,
    )
