"""Puts a watched program's steps together as a lesson, keeping each beat's source line."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.checking.divergence import Divergence
from game.checking.lesson import Lesson
from game.core.message import Message
from game.engine.beat import Beat


class Traced(NamedTuple):
    beat: Beat[Any]
    line: int | None = None


class Ending(NamedTuple):
    right: list[Beat[Any]]
    wrong: list[Beat[Any]]
    why: Message | None = None  # if there is more to say than the divergence does


def traced(beats: Iterable[Beat[Any]], says: Message, line: int | None) -> list[Traced]:
    """A story's own captions tell of routes and turns, which nobody saw the program take."""
    return [Traced(beat._replace(says=says, detail=None), line) for beat in beats]


def retold(common: list[Traced], ending: Ending, divergence: Divergence, answer: int) -> Lesson:
    beats = [it.beat for it in common]
    return Lesson(
        beats + ending.right,
        beats + ending.wrong,
        len(beats),
        answer,
        divergence.printed,
        lines=(*(it.line for it in common), *(divergence.line for _ in ending.wrong)),
        why=ending.why,
    )
