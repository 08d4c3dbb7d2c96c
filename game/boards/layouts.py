"""Finds the boards that a run of rows could start with. Where two are good, it gives both.

A layout is one way to see those rows as a board. Each puzzle is tried in each way, and the
numbers decide: a file never has to say which puzzle it holds.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple

from game.boards.format import CellError, grid_formats
from game.boards.grid import GridFormat
from game.boards.pieces import Row, end_to_end
from game.rules.board import Board

Form = GridFormat[Board]
FORMS = grid_formats()
LARGEST_SIDE = max(form.sides[-1] for form in FORMS)
SHORTEST_BOARD = min(form.sides[0] ** 2 * form.per_cell for form in FORMS)  # in numbers


class Layout(NamedTuple):
    form: Form
    side: int
    grid: Sequence[Row]  # the rows of the board, each with the line that it is on
    used: int  # how many rows of the file that takes

    @property
    def width(self) -> int:
        return self.side * self.form.per_cell

    @property
    def is_whole(self) -> bool:
        return len(self.grid) == self.side

    def is_valid(self) -> bool:
        try:
            self.build()
        except CellError:
            return False
        return self.is_whole

    def build(self) -> Board:
        return self.form.build([row.numbers for row in self.grid])


class Found(NamedTuple):
    layout: Layout
    board: Board


def as_grid(form: Form, side: int, rows: Sequence[Row]) -> Layout:
    return Layout(form, side, rows[:side], side)


def on_one_line(form: Form, side: int, rows: Sequence[Row]) -> Layout | None:
    """All of a board in one row, with or without its side in front."""
    row, width = rows[0], side * form.per_cell
    spare = len(row.numbers) - side * width
    if row.numbers[:spare] not in ((), (side,)):
        return None
    grid = [row.cut(at, at + width) for at in range(spare, len(row.numbers), width)]
    return Layout(form, side, grid, 1)


def may_start_with_size(layout: Layout, row: Row) -> bool:
    """Whether a board on one line would do as well as its size, and cells that are one short."""
    sizeless = layout.form.has_size_line and len(row.numbers) == layout.side * layout.width
    return sizeless and row.numbers[0] == layout.side and not row.listed


def cell_by_cell(form: Form, side: int, rows: Sequence[Row]) -> Layout | None:
    """A row for each cell, where a cell is more than one number."""
    cells = rows[: side**2]
    if len(cells) < side**2 or any(len(cell.numbers) != form.per_cell for cell in cells):
        return None
    grid = [end_to_end(cells[start : start + side]) for start in range(0, side**2, side)]
    return Layout(form, side, grid, side**2)


RunMode = Callable[[Form, int, Sequence[Row]], Layout | None]


@cache
def ways(width: int) -> list[tuple[RunMode, Form, int]]:
    """How a board could be laid out if its first row is this wide, and its side then."""
    found: list[tuple[RunMode, Form, int]] = []
    for form in FORMS:
        side, spare = divmod(width, form.per_cell)
        if not spare and side in form.sides:
            found.append((as_grid, form, side))
        if (side := isqrt(side)) in form.sides and width - side**2 * form.per_cell < 2:
            found.append((on_one_line, form, side))
        if width == form.per_cell > 1:
            found += ((cell_by_cell, form, side) for side in form.sides)
    return found


def layouts(rows: Sequence[Row]) -> Iterator[Layout]:
    return filter(None, (way(form, side, rows) for way, form, side in ways(len(rows[0].numbers))))


def boards(rows: Sequence[Row]) -> list[Found]:
    """Every valid board that the rows could start with, those that use the most rows first."""
    if not rows:
        return []
    found, top = [], max(rows[0].numbers[1:], default=0)
    for way, form, side in ways(len(rows[0].numbers)):
        if top <= form.largest and (layout := way(form, side, rows)) and layout.is_whole:
            try:
                found.append(Found(layout, layout.build()))
            except CellError:
                continue
    return sorted(found, key=lambda it: -it.layout.used) if len(found) > 1 else found


def readings(rows: Sequence[Row], size: int | None) -> list[Found]:
    """The board that the rows start with: none if they are faulty, two if they are ambiguous."""
    found = boards(rows)
    if len(found) < 2:
        return found
    if announced := [it for it in found if it.layout.form.has_size_line and it.layout.side == size]:
        return announced[:1]
    longest, *shorter = found
    span = rows[: longest.layout.used]
    for rival in shorter:
        if fills(span[rival.layout.used :]):
            gaps = [index for index, row in enumerate(span) if index and row.spaced]
            return [rival] if gaps == [rival.layout.used] else [longest, rival]
    return [longest]


def fills(rows: Sequence[Row]) -> bool:
    """Whether the rows are whole boards, with none left over."""
    while found := boards(rows):
        rows = rows[found[0].layout.used :]
    return not rows


def stand_alone(rows: Sequence[Row]) -> bool:
    """Whether the rows start with a board, and no row of it would be left over."""
    if not (found := boards(rows)):
        return False
    rest = rows[found[0].layout.used :]
    return not rest or not rest[0].is_plain or rest[0].spaced > rows[1].spaced or bool(boards(rest))


def has_indexes(rows: Sequence[Row]) -> bool:
    """Whether the rows are a board once a row or a column of indexes, or both, is taken away."""
    top, *body = rows
    under_header = [body] if counts(top.numbers) or counts(top.numbers[1:]) else []
    inner = [
        [row._replace(numbers=row.numbers[1:]) for row in part]
        for part in (rows, *under_header)
        if counts([row.numbers[0] for row in part]) and all(row.numbers[1:] for row in part)
    ]
    return not top.listed and any(
        it.layout.used == len(part) == it.layout.side
        for part in under_header + inner
        for it in boards(part)
    )


def counts(numbers: Sequence[int]) -> bool:
    """0, 1, 2... or 1, 2, 3..."""
    return (
        len(numbers) > 1
        and numbers[0] in (0, 1)
        and all(number == index for index, number in enumerate(numbers, numbers[0]))
    )
