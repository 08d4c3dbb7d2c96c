"""Names the line and the cause of what is wrong with a board."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from game.boards import layouts
from game.boards.format import CellError
from game.boards.layouts import FORMS, Layout
from game.boards.pieces import EMPTY_CELL, NO_NUMBER, Row
from game.boards.typos import Guess, as_faulty_grid, likeliest
from game.core.message import Message, say


class Fault(NamedTuple):
    line: int
    cause: Message


def diagnose(rows: Sequence[Row], numbers: Sequence[Row], is_size: bool) -> Fault:
    """What is wrong with a paragraph of rows. The last lone number above may be their size."""
    size = numbers[-1].numbers[0] if numbers else None
    first, *rest = rows
    guess = likeliest(rows, size)
    is_as_announced = guess.is_one_typo and guess.layout.side == size
    if not is_as_announced and (fault := table_fault(rows, size if is_size else None)):
        return fault
    if top := top_row_broken(rows, numbers, guess):
        return first_fault(top)
    layout = guess.layout
    if not guess.is_one_typo:
        is_odd = rest and not first.flaw and len(first.numbers) != len(rest[0].numbers)
        if is_odd and layouts.stand_alone(rest):
            return Fault(first.line, say("boards.not_size"))
        if not rest and size != len(first.numbers) > 2:
            return flaw(first) or Fault(first.line, say("boards.one_row", count=len(first.numbers)))
        if is_size and size != layout.side and layout.form.has_size_line:
            return size_fault(numbers[-1], layout, rows)
    return first_fault(layout)


def top_row_broken(rows: Sequence[Row], numbers: Sequence[Row], guess: Guess) -> Layout | None:
    """The board, if it is likelier that the number above is no size but part of its first row."""
    if not numbers:
        return None
    size = numbers[-2].numbers[0] if len(numbers) > 1 else None
    other = likeliest([numbers[-1], *rows], size)
    is_likelier = other.doubts < guess.doubts + (not guess.layout.is_whole)
    is_telling = other.layout.side == size or other.layout.side > 2
    return other.layout if other.is_one_typo and is_likelier and is_telling else None


def size_fault(size: Row, layout: Layout, rows: Sequence[Row]) -> Fault:
    """What is wrong with a paragraph of rows, whose `layout` is not of the size above them."""
    side = size.numbers[0]
    believed = as_faulty_grid(layout.form, side, rows)
    if layout.is_valid() and not (believed.is_whole and layout.used < believed.used == len(rows)):
        return Fault(size.line, say("boards.wrong_size", size=side, side=layout.side))
    if side not in layout.form.sides:
        return Fault(size.line, layout.form.side_limit(side))
    return first_fault(believed)


def first_fault(layout: Layout) -> Fault:
    """The first thing that is wrong with a layout, which must be faulty."""
    form, side, grid, _ = layout
    if side not in form.sides:
        return Fault(grid[0].line, form.side_limit(side))
    for index, row in enumerate(grid):
        if fault := flaw(row):
            return fault
        if (count := len(row.numbers)) != layout.width:
            cause = say("boards.row_length", row=index + 1, count=count, expected=layout.width)
            return empty_cell(row, layout.width) or Fault(row.line, cause)
    if layout.is_whole:
        try:
            layout.build()
        except CellError as error:
            return placed(error, grid)
    return Fault(grid[-1].line, say("boards.rows", count=len(grid), expected=side))


def placed(error: CellError, rows: Sequence[Row]) -> Fault:
    line = rows[error.row].line_of(error.column)
    twin = rows[error.twin[0]].line_of(error.twin[1]) if error.twin else line
    both = say("boards.twin", cause=error.message, line=twin)
    return Fault(line, error.message if twin == line else both)


def flaw(row: Row) -> Fault | None:
    """The first cell that holds no number."""
    if not row.flaw or NO_NUMBER not in row.numbers:
        return None
    line = row.line_of(row.numbers.index(NO_NUMBER))
    empty = empty_cell(row) if row.flaw == EMPTY_CELL else None
    return empty or Fault(line, say("boards.not_number", word=row.flaw))


def empty_cell(row: Row, width: int | None = None) -> Fault | None:
    """The first in a row of this many cells, or with no width, the first after a number."""
    cells = [cell.strip(' "') for cell in re.split("[,;\t|]", row.text.strip(" ").strip("|"))]
    start = 0 if width else next((at for at, cell in enumerate(cells) if cell), 0)
    if width in (None, len(cells)) and "" in cells[start:]:
        return Fault(row.line, say("boards.empty_cell", column=cells.index("", start) + 1))
    return None


def table_fault(rows: Sequence[Row], size: int | None) -> Fault | None:
    """What a spreadsheet does to a whole board: it adds indexes, or leaves a column empty."""
    grid = [*takewhile(lambda row: not row.is_lone, rows)]
    fits_size = size == len(rows[0].numbers) and len(grid) <= size
    if len(grid) > 1 and not fits_size and layouts.has_indexes(grid):
        return Fault(grid[0].line, say("boards.indexes"))
    side = size or len(grid)
    for form in FORMS:
        width = side * form.per_cell
        is_narrow = all(len(row.numbers) < width for row in rows[:side])
        if side <= len(rows) and is_narrow and side > 1 and (fault := empty_cell(rows[0], width)):
            return fault
    return None
