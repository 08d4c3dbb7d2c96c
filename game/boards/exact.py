"""Reads a board that is more than a grid. Its file must hold it as the judge writes it."""

from contextlib import suppress

from game.boards.format import CellError, formats, grid_formats
from game.boards.ledger import Ledger
from game.boards.level import Level, Pack
from game.boards.lines import pieces
from game.boards.pieces import Answer, Field, Row
from game.core.work import Work


def exact_pack(text: str) -> Work[Pack | None]:
    """The level, if all the rows of the text together are one such board."""
    others = [form for form in formats() if form not in grid_formats()]
    ledger, words, stated = Ledger(text), {"title": "", "note": ""}, None
    rows: list[Row] = []
    for piece in pieces(text, ledger, uncomment=False) if others else ():
        match piece:
            case list():
                rows += piece
            case Row(flaw=""):
                rows.append(piece)
            case Field():
                words[piece.name] = piece.text
            case Answer():
                stated = piece.value
                ledger.claim(piece.line)
        yield
    for form in others:
        with suppress(CellError):
            board = form.parse([row.numbers for row in rows])
            ledger.claim_rows(rows)
            level = Level(board, words["title"], words["note"], stated)
            return Pack((level,), ledger.warnings())
    return None
