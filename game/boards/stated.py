"""Compares the answer that a file states with ours."""

from game.boards.level import Level
from game.core.message import Message, say


def stated_warning(level: Level, number: int, answer: int) -> Message | None:
    """A warning if the file disagrees with `answer`. Boards are numbered from 1."""
    if level.stated is None or level.stated == answer:
        return None
    return say("boards.stated", board=number, stated=level.stated, answer=answer)
