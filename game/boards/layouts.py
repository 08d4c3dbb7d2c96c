"""Finds the board at the front of a run of rows, or else the likeliest fault.

A layout is one way to see those rows as a board. Each puzzle is tried in each way, and the
numbers decide: a file never has to say which puzzle it holds.
"""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from game.boards.format import CellError, grid_formats
from game.boards.grid import GridFormat
from game.boards.pieces import Row
from game.core.message import Message, say
from game.rules.board import Board


class Layout(NamedTuple):
    form: GridFormat[Board]
    side: int
    grid: Sequence[Row]  # the rows of the board, each with the line that it is on
    used: int  # how many rows of the file that takes

    def build(self) -> Board:
        return self.form.build([row.numbers for row in self.grid])


class Found(NamedTuple):
    layout: Layout
    board: Board


class Fault(NamedTuple):
    line: int
    cause: Message


def as_grid(form: GridFormat[Board], side: int, rows: Sequence[Row]) -> Layout:
    return Layout(form, side, rows[:side], side)


def on_one_line(form: GridFormat[Board], row: Row) -> Iterator[Layout]:
    """All of a board in one row, with or without its side in front."""
    side = isqrt(len(row.numbers) // form.per_cell)
    width = side * form.per_cell
    spare = len(row.numbers) - side * width
    if side > 1 and row.numbers[:spare] in ((), (side,)):
        starts = range(spare, len(row.numbers), width)
        yield Layout(form, side, [Row(row.line, row.numbers[at : at + width]) for at in starts], 1)


def cell_by_cell(form: GridFormat[Board], rows: Sequence[Row]) -> Iterator[Layout]:
    """A row for each cell, where a cell is more than one number."""
    for side in form.sides:
        cells = rows[: side**2]
        if len(cells) < side**2 or any(len(cell.numbers) != form.per_cell for cell in cells):
            return
        lines = (cells[start : start + side] for start in range(0, side**2, side))
        grid = [Row(line[0].line, sum((cell.numbers for cell in line), ())) for line in lines]
        yield Layout(form, side, grid, side**2)


def layouts(rows: Sequence[Row]) -> Iterator[Layout]:
    for form in grid_formats():
        side, spare = divmod(len(rows[0].numbers), form.per_cell)
        if not spare and 1 < side <= len(rows):
            yield as_grid(form, side, rows)
        yield from on_one_line(form, rows[0])
        yield from cell_by_cell(form, rows)


def boards(rows: Sequence[Row]) -> list[Found]:
    """Every valid board that the rows could start with, those that use the most rows first."""
    found = []
    for layout in layouts(rows) if rows else ():
        if layout.side in layout.form.sides:
            try:
                found.append(Found(layout, layout.build()))
            except CellError:
                continue
    return sorted(found, key=lambda it: -it.layout.used)


def readings(rows: Sequence[Row], size: int | None) -> list[Found]:
    """The board that the rows start with: none if they are faulty, two if they are ambiguous."""
    found = boards(rows)
    if announced := [it for it in found if it.layout.form.has_size_line and it.layout.side == size]:
        return announced[:1]
    if not found:
        return []
    longest, *shorter = found
    span = rows[: longest.layout.used]
    if len(span) == 1 and heads_a_grid(rows, size):
        return []
    for rival in shorter:
        if fills(span[rival.layout.used :]):
            gaps = [index for index, row in enumerate(span) if index and row.spaced]
            return [rival] if gaps == [rival.layout.used] else [longest, rival]
    return [longest]


def heads_a_grid(rows: Sequence[Row], size: int | None) -> bool:
    """Whether a row that is a tiny board by itself is more likely the top of a faulty one."""
    if len(rows) == 1:
        return False
    below = boards(rows[1:])
    if below and (below[0].layout.used == 1 or len(rows[1].numbers) != len(rows[0].numbers)):
        return False
    return not (below and rows[1].spaced) and likeliest(rows, size).used > 1


def fills(rows: Sequence[Row]) -> bool:
    """Whether the rows are whole boards, with none left over."""
    while found := boards(rows):
        rows = rows[found[0].layout.used :]
    return not rows


def paragraph(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows up to the first gap. A gap after the very first is only double spacing."""
    if len(rows) > 1 and rows[1].spaced:
        return rows
    return rows[: next((index for index in range(1, len(rows)) if rows[index].spaced), None)]


def likeliest(rows: Sequence[Row], size: int | None) -> Layout:
    """What faulty rows were meant to be: the layout that needs the fewest corrections."""
    rows = paragraph(rows)
    widths = [len(row.numbers) for row in rows[: len(rows[0].numbers) + 1]]
    usual = max(widths, key=widths.count)
    guesses = [as_grid(form, max(usual // form.per_cell, 2), rows) for form in grid_formats()]
    guesses += (as_grid(form, size, rows) for form in grid_formats() if size and form.has_size_line)
    guesses += layouts(rows)
    return min(guesses, key=lambda layout: (corrections(layout, size), layout.used != len(rows)))


def corrections(layout: Layout, size: int | None) -> int:
    """Missing rows and impossible cells count once; a wrong width or an unusual layout, twice."""
    form, side, grid, used = layout
    announced = form.has_size_line and side == size
    count = (0 if announced else side - len(grid)) + 2 * (used != side) + (side < form.sides[0])
    choices = form.choices(side)
    for row in grid:
        count += 2 * (len(row.numbers) != side * form.per_cell)
        for start in range(0, min(len(row.numbers), form.sides[-1] ** 2), form.per_cell):
            cell = row.numbers[start : start + form.per_cell]
            count += any(cell) and any(n not in ns for n, ns in zip(cell, choices, strict=False))
    return count


def fault(layout: Layout) -> Fault:
    """The first thing that is wrong with a layout, which must be faulty."""
    form, side, grid, _ = layout
    try:
        form.check_side(side)
        form.check_widths([row.numbers for row in grid], side)
        if len(grid) == side:
            layout.build()
    except CellError as error:
        return Fault(grid[error.row].line, error.message)
    return Fault(grid[-1].line, say("boards.rows", count=len(grid), expected=side))
