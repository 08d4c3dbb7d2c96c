"""Compares the answer that a file states with ours."""

from game.boards.level import Level, Pack
from game.core.kinds import part
from game.core.message import Message, say
from game.core.work import Work


def stated_warning(level: Level, number: int, answer: int) -> Message | None:
    """A warning if the file disagrees with `answer`. Boards are numbered from 1."""
    if level.stated is None or level.stated == answer:
        return None
    return say("boards.stated", board=number, stated=level.stated, answer=answer)


def checking_stated(pack: Pack) -> Work[list[Message]]:
    warnings = []
    for number, level in enumerate(pack.levels, 1):
        if level.stated is not None:
            answer = part("solvers", level.board.kind).answer(level.board)
            if warning := stated_warning(level, number, answer):
                warnings.append(warning)
        yield
    return warnings
