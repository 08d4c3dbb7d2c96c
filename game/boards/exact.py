"""Reads a board that is more than a grid. Its file must hold it as the judge writes it."""

from contextlib import suppress

from game.boards.format import CellError, formats, grid_formats
from game.boards.level import Level
from game.boards.lines import pieces
from game.boards.pieces import Answer, Field, Row
from game.core.work import Work


def exact_level(text: str) -> Work[Level | None]:
    """The level, if all the rows of the text together are one such board."""
    others = [form for form in formats() if form not in grid_formats()]
    rows, words, stated = [], {"title": "", "note": ""}, None
    for piece in pieces(text, uncomment=False) if others else ():
        match piece:
            case Row():
                rows.append(piece.numbers)
            case Field():
                words[piece.name] = piece.text
            case Answer():
                stated = piece.value
        yield
    for form in others:
        with suppress(CellError):
            return Level(form.parse(rows), words["title"], words["note"], stated)
    return None
