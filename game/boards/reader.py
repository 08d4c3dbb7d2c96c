"""Reads a level file, however it was saved or pasted. `docs/levels.md` lists the forms.

encoding     bytes to text
containers   text to lines, out of HTML, CSV and strings
tokens       lines to rows of numbers, labels and words
block        rows to boards: each problem's own `parse` tries them
pack         boards and labels to levels, and what is left over to warnings (`skipped`)

Three laws hold for any file: no numbers are dropped unsaid, a typo is placed on its line, and two
good readings mean a message.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from game.boards.block import attempt
from game.boards.encoding import level_text
from game.boards.level import MAX_BYTES, Pack
from game.boards.pack import PackBuilder
from game.boards.patterns import pattern
from game.boards.skipped import naming
from game.boards.tokens import Tokeniser
from game.core.message import GameError, say
from game.core.work import Work, finish
from game.problems import GAMES, KINDS, problem_of
from game.problems.problem import Problem
from game.rules.board import Board

TOKENS_AT_ONCE = 16
LONGEST_INPUT = 20_000  # characters: more than any that the judge gives
LIKE_A_CODE = pattern(
    r"\s*+(?:https?://[^\s#]*+#\S*+|#?(?:shk|(?!\d++\b)\w{12})\S*+)\s*+", re.A | re.I
)


def read(content: bytes | str, kinds: Iterable[str] | None = None) -> Pack:
    return finish(reading(content, kinds))


def reading(content: bytes | str, kinds: Iterable[str] | None = None) -> Work[Pack]:
    """The levels in a file, a share code or a link. A fault is a GameError.

    Numbers are read as a problem of those `kinds`, or of any. A file of games' boards stays one,
    whatever other problems are added.
    """
    if len(content) > MAX_BYTES:
        raise GameError(say("boards.too_big", most=MAX_BYTES // 2**20))
    text, others = level_text(content), [kind for kind in KINDS if kind not in GAMES]
    if kinds:
        return (yield from reading_as(text, kinds))
    try:
        pack = yield from reading_as(text, GAMES)
    except GameError:
        pack = yield from reading_as(text, KINDS)
        one = problem_of(pack.levels[0].board.kind)
        for kind in (kind for kind in others if kind != one.kind):
            if other := (yield from other_reading(text, pack, [kind])):
                cause = say("boards.ambiguous", one=one.format.name, other=other.format.name)
                raise GameError(cause) from None
        return pack
    likely = kinds_with_these_numbers(text, others) if len(text) <= LONGEST_INPUT else []
    if likely and (other := (yield from other_reading(text, pack, likely))):
        doubt = say("boards.also", other=other.format.name, kind=other.kind)
        return pack._replace(warnings=(doubt, *pack.warnings))
    return pack


def kinds_with_these_numbers(text: str, kinds: Iterable[str]) -> list[str]:
    """Those of which the text's numbers are one board. This spares most files a second reading."""
    lines = [[int(it) for it in re.findall(r"-?[0-9]{1,9}", text)] or [0]]
    return [kind for kind in kinds if attempt(problem_of(kind).format, lines, 0, packed=True).board]


def other_reading(text: str, pack: Pack, kinds: Iterable[str]) -> Work[Problem[Board] | None]:
    """One of those problems, if the whole text is also boards of it."""
    with suppress(GameError):
        if len(text) <= LONGEST_INPUT:
            other = yield from reading_as(text, kinds)
            if not other.warnings and other.levels != pack.levels:  # a share code is never in doubt
                return problem_of(other.levels[0].board.kind)
    return None


def reading_as(text: str, kinds: Iterable[str]) -> Work[Pack]:
    forms = [problem_of(kind).format for kind in kinds]
    builder = PackBuilder(forms)
    pack = yield from building(builder, text, uncomment=False)
    if not pack.levels and builder.commented.lines:
        builder = PackBuilder(forms)
        pack = yield from building(builder, text, uncomment=True)
    if pack.levels:
        return pack
    if LIKE_A_CODE.fullmatch(text):
        from game.boards.share import unreadable  # most files have no code to pay for it

        raise unreadable(text.strip().rpartition("#")[2])
    lines = builder.skipped.lines
    raise GameError(naming("boards.unknown_form", lines) if lines else say("boards.no_board"))


def building(builder: PackBuilder, text: str, *, uncomment: bool) -> Work[Pack]:
    for count, token in enumerate(Tokeniser(uncomment=uncomment).tokens(text), 1):
        yield from builder.add(token)
        if not count % TOKENS_AT_ONCE:
            yield
    return (yield from builder.finish())
