"""Reads a level file, however it was saved or pasted. `docs/levels.md` lists the forms.

decoding   bytes to text
exact      text to a board that is no grid, with no guessing; the rest is for grids
lines      text to pieces: rows of numbers, words, labels (with `markup`, `labels` and `lists`)
grouping   pieces to levels (with `layouts`, which tells the puzzle, and `pack_builder`)
"""

import re

from game.boards.decoding import MAX_BYTES, decoding
from game.boards.exact import exact_level
from game.boards.grouping import Grouper
from game.boards.level import Pack
from game.boards.lines import pieces
from game.boards.pack_builder import MAX_BOARDS, PackBuilder
from game.boards.pieces import LONGEST, Words
from game.core.message import GameError, say
from game.core.work import Work, finish

__all__ = ["MAX_BOARDS", "MAX_BYTES", "read", "reading"]

# One word that is no share code, but surely was one: a link's fragment, or a run of letters.
BROKEN_CODE = r"\s*+(?:\w++://[^\s#]*+#\S++|#?SHK\S*+|#?(?=\d*+[A-Za-z])[0-9A-Za-z]{12,}+)\s*+"


def read(content: bytes | str) -> Pack:
    return finish(reading(content))


def reading(content: bytes | str) -> Work[Pack]:
    """The levels in a file, a share code or a link. A fault is a GameError."""
    text = yield from decoding(content)
    if level := (yield from exact_level(text)):
        return Pack((level,))
    builder = yield from building(text, uncomment=False)
    if not builder.levels and builder.has_hidden:
        builder = yield from building(text, uncomment=True)
    if builder.levels:
        return builder.pack()
    if len(text) <= LONGEST and re.fullmatch(BROKEN_CODE, text):
        raise GameError(say("share.damaged"))
    raise GameError(say("boards.no_board"))


def building(text: str, uncomment: bool) -> Work[PackBuilder]:
    grouper = Grouper()
    for piece in pieces(text, uncomment):
        yield from grouper.adding(piece)
        yield
    yield from grouper.adding(Words())  # the end of the file ends a board as words do
    return grouper.builder
