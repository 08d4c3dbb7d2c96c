"""A board with the words that came with it, and a file's worth of them."""

from typing import NamedTuple

from game.core.message import Message, say
from game.rules.board import Board, Cell

MAX_BOARDS = 20_000  # in a pack
MAX_BYTES = 16 * 2**20  # in a file

BREAKS = "\t\n\v\f\r\x1c\x1d\x1e\x85\u2028\u2029"
CONTROLS = (*range(0x20), *range(0x7F, 0xA0), 0xFEFF)
REORDERING = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
HALF_CHARACTERS = range(0xD800, 0xE000)

TIDY: dict[int, str | None] = dict.fromkeys((*CONTROLS, *REORDERING, *HALF_CHARACTERS))
TIDY.update(dict.fromkeys(map(ord, BREAKS), " "))


class Level(NamedTuple):
    board: Board
    title: str = ""
    note: str = ""
    stated: int | None = None  # the answer that the file gives for it
    moves: tuple[Cell, ...] = ()  # a game played on it, from a share code; may be illegal


class Pack(NamedTuple):
    levels: tuple[Level, ...]  # never empty
    warnings: tuple[Message, ...] = ()


def plain(text: str) -> str:
    """Somebody's own words, made safe to show and to write on one line."""
    return (text if text.isprintable() else text.translate(TIDY)).strip()


def stated_warning(level: Level, number: int, answer: int) -> Message | None:
    """A warning if the file disagrees with `answer`. Boards are numbered from 1."""
    if level.stated is None or level.stated == answer:
        return None
    return say("boards.stated", board=number, stated=level.stated, answer=answer)
