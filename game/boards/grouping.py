"""Gathers the pieces of a file into levels: rows go to wait, and the rest says where boards end."""

import re
from itertools import takewhile

from game.boards import layouts
from game.boards.ledger import Ledger
from game.boards.level import Pack
from game.boards.lines import pieces
from game.boards.pack_builder import PackBuilder
from game.boards.pieces import LONGEST, Answer, Code, Edge, Field, Gap, Hidden, Piece, Row, Words
from game.boards.taking import Taker
from game.boards.waiting import WaitingRows
from game.core.message import GameError, say
from game.core.work import Work

LOOKAHEAD = 2 * layouts.LARGEST_SIDE  # rows that suffice to judge a board
# One word that is no share code, but surely was one: a link's fragment, or a run of letters.
BROKEN_CODE = r"\s*+(?:\w++://[^\s#]*+#\S++|#?SHK\S*+|#?(?=\d*+[A-Za-z])[0-9A-Za-z]{12,}+)\s*+"


def grouping(text: str) -> Work[Pack]:
    """The levels in a text. Its comments are read only if it has no others."""
    builder = yield from Grouper(text).building(uncomment=False)
    if not builder.levels and builder.ledger.has_commented():
        builder = yield from Grouper(text).building(uncomment=True)
    if builder.levels:
        return builder.pack()
    if len(text) <= LONGEST and re.fullmatch(BROKEN_CODE, text):
        from game.boards.share import unreadable

        raise unreadable(text.strip().rpartition("#")[2])
    if lines := builder.ledger.naming():
        raise GameError(say("boards.unknown_form", **lines))
    raise GameError(say("boards.no_board"))


class Grouper:
    def __init__(self, text: str) -> None:
        self.text, self.ledger = text, Ledger(text)
        self.builder = PackBuilder(self.ledger)
        self.waiting = WaitingRows(self.builder)
        self.taker = Taker(self.waiting)
        self.in_string = False
        # What is just above the next row.
        self.spaced = False
        self.heading: Words | None = None
        self.hidden = 0  # commented rows; two or more are a board

    def building(self, uncomment: bool) -> Work[PackBuilder]:
        for piece in pieces(self.text, self.ledger, uncomment):
            yield from self.adding(piece)
            yield
        yield from self.adding(Words())  # the end of the file ends a board as words do
        return self.builder

    def adding(self, piece: Piece) -> Work[None]:
        if isinstance(piece, list | Row | Field):
            self.hidden = 0
        match piece:
            case list() | Row():
                self.add_rows(piece if isinstance(piece, list) else [piece])
                yield from self.taker.taking(leave=LOOKAHEAD)
            case Gap():
                self.spaced = True
            case Edge(opens=True) if self.in_string:
                pass  # it is the rest of one that a remark interrupted
            case Edge(opens=True):  # a number before a string may still be its size
                yield from self.taker.taking(leave=0)
                self.spaced, self.in_string, self.waiting.previous = True, True, None
            case Hidden():
                yield from self.hiding(piece.piece)
            case Answer() if self.hidden > 1:
                pass  # it belongs to the board that was commented out
            case Words(comment=True) if not (self.builder.labelled and self.waiting.rows):
                self.spaced, self.heading = True, piece if piece.caption else self.heading
            case _:
                yield from self.breaking(piece)

    def add_rows(self, rows: list[Row]) -> None:
        first, *rest = rows
        if self.spaced or self.heading:
            first = first._replace(spaced=self.spaced or first.spaced, heading=self.heading)
        self.taker.add((first, *rest))
        self.spaced, self.heading = False, None

    def hiding(self, piece: Row | Code) -> Work[None]:
        """One commented row is an old try at the row beside it. More are a board of their own."""
        self.ledger.comment_out([piece.line, *(piece.lines if isinstance(piece, Row) else ())])
        self.spaced = True
        if self.hidden > 1:
            return
        self.hidden += 2 if isinstance(piece, Code) or layouts.boards([piece]) else 1
        live = [*takewhile(lambda row: row.is_plain, reversed(self.waiting.rows))]
        if self.hidden == 1 and isinstance(piece, Row) and piece.is_lone:  # `# 2` heads a board
            self.heading = Words(piece.line, self.heading.caption if self.heading else "")
        elif self.hidden > 1 and layouts.fills(live[::-1]):  # no live board is under way
            yield from self.taker.taking(leave=0)
            self.heading = self.waiting.heading = self.waiting.previous = None
            self.builder.forget_heading()

    def breaking(self, piece: Piece) -> Work[None]:
        """Takes a piece that no board goes on across."""
        yield from self.taker.taking(leave=0)
        self.taker.take_column()
        self.taker.settle()
        self.spaced, self.in_string = True, False
        match piece:
            case Words():
                self.heading = piece if piece.caption else self.heading
                self.builder.add_words()
            case Field(name, text):
                self.builder.add_field(name, text)
            case Answer():
                self.heading = self.waiting.heading = None
                self.builder.add_answer(piece)
            case Code(line, text):
                from game.boards.share import decode  # most files have no code to pay for it

                self.builder.add_level(decode(text))
                self.ledger.claim(line)
