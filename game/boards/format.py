"""The format of each puzzle, by its kind."""

from typing import cast

from game.boards import baby, teen
from game.boards.grid import GridFormat
from game.boards.interface import CellError, Format, Rows, place
from game.rules.board import Board

__all__ = ["CellError", "Format", "Rows", "format_of", "formats", "grid_formats", "place"]

# A board goes only to the format of its own kind, which is more than a type can say.
FORMATS = cast("dict[str, Format[Board]]", {"teen": teen.FORMAT, "baby": baby.FORMAT})


def format_of(kind: str) -> Format[Board]:
    return FORMATS[kind]


def formats() -> tuple[Format[Board], ...]:
    return tuple(FORMATS.values())


def grid_formats() -> list[GridFormat[Board]]:
    """Those that the reader can tell by the shape of their numbers, however they are written."""
    return [form for form in FORMATS.values() if isinstance(form, GridFormat)]
