"""The format of each puzzle, by its kind."""

from typing import cast

from game.boards import adult, baby, teen
from game.boards.grid import GridFormat
from game.boards.headed import HeadedFormat
from game.boards.interface import CellError, Format, Rows
from game.rules.board import Board

__all__ = ["CellError", "Format", "Rows", "format_of", "formats", "grid_formats"]

# A board goes only to the format of its own kind, which is more than a type can say.
FORMATS = cast(
    "dict[str, Format[Board]]", {"teen": teen.FORMAT, "baby": baby.FORMAT, "adult": adult.FORMAT}
)


def format_of(kind: str) -> Format[Board]:
    return FORMATS[kind]


def formats() -> tuple[Format[Board], ...]:
    return tuple(FORMATS.values())


def grid_formats() -> list[GridFormat[Board]]:
    """Those that the reader tells by the shape of their numbers."""
    return [form for form in FORMATS.values() if isinstance(form, GridFormat)]


def headed_formats() -> list[HeadedFormat[Board]]:
    """Those whose first line gives their shape."""
    return [form for form in FORMATS.values() if isinstance(form, HeadedFormat)]
