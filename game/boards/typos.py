"""What faulty rows were meant to be: the board that takes the fewest typos to explain them.

A size line is believed: to doubt it counts as a typo, and loses a tie.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.boards import layouts
from game.boards.layouts import FORMS, Form, Layout
from game.boards.pieces import Row

WORST_ROW = 3  # typos: a row of quite the wrong width is no likelier for being nearer
MANY = 24  # typos, past which nobody is counting


class Guess(NamedTuple):
    layout: Layout
    typos: int  # in its rows
    doubts: int  # those, a size line that it ignores, and rows that it leaves over

    @property
    def is_one_typo(self) -> bool:
        return self.typos == 1 and self.layout.is_whole


def paragraph(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows up to the first gap. A gap after the very first is only double spacing."""
    if len(rows) > 1 and rows[1].spaced and not rows[1].is_lone:
        return rows
    return rows[: next((index for index in range(1, len(rows)) if rows[index].spaced), None)]


def as_faulty_grid(form: Form, side: int, rows: Sequence[Row]) -> Layout:
    """The rows that such a grid would have, up to any title or answer that cuts it short."""
    grid: list[Row] = []
    width, used = side * form.per_cell, 0
    while len(grid) < side and used < len(rows):
        row, lengths = rows[used], [len(it.numbers) for it in rows[used : used + 2]]
        is_broken_in_two = len(lengths) == 2 and sum(lengths) == width
        # A title or a lone number is taken for a row only if it is very nearly as wide as one.
        is_about_right = abs(lengths[0] - width) <= 1
        if grid and not (row.is_plain or is_broken_in_two or is_about_right):
            break
        grid.append(row)
        used += 1 + is_broken_in_two
    return Layout(form, side, grid, used)


def count_typos(layout: Layout, size: int | None = None) -> int:
    """About how many it takes to make these rows out of a valid board."""
    form, side, grid, used = layout
    width = layout.width
    count = min(side - len(grid), 1 if side == size else MANY)  # a paste that was cut short
    worst = 1 if len(grid) < used <= side + 1 else WORST_ROW  # a row broken in two is one typo
    count += sum(min(abs(len(row.numbers) - width), worst) for row in grid)
    if side not in form.sides:
        numbers = (number for row in grid[:MANY] for number in row.numbers[:MANY])
        return count + 1 + (side < form.sides[0]) + sum(it > form.largest for it in numbers)
    blank = (0,) * width
    rows = [row.numbers if len(row.numbers) == width else blank for row in grid]
    count += len([*islice(form.faults(rows + [blank] * (side - len(grid))), MANY)])
    return count or int(not layout.is_valid())  # it can be wrong as a whole, as with no shark


def likeliest(rows: Sequence[Row], size: int | None) -> Guess:
    """The faulty board that a paragraph of rows starts with."""
    widths = [len(row.numbers) for row in rows[: len(rows[0].numbers) + 3]]
    shapes = [(form, size) for form in FORMS if size and size in form.sides]
    for width in (max(widths, key=widths.count), *widths[:3]):
        shapes += ((form, max(width // form.per_cell, 2)) for form in FORMS)
    grids = [as_faulty_grid(form, side, rows) for form, side in dict.fromkeys(shapes)]
    others = [it for it in layouts.layouts(rows) if it.used != len(it.grid) == it.side]

    guesses = (judged(layout, rows, size) for layout in grids + others)
    return min(
        (guess for guess in guesses if guess.typos),
        key=lambda it: (it.doubts, it.layout.side != size, it.layout.used != len(rows)),
    )


def judged(layout: Layout, rows: Sequence[Row], size: int | None) -> Guess:
    typos, rest = count_typos(layout, size), rows[layout.used :]
    leaves_rows = bool(rest) and rest[0].is_plain and not layouts.boards(rest)
    return Guess(layout, typos, typos + leaves_rows + (size not in (None, layout.side)))


def near_miss(found: Layout, rows: Sequence[Row], size: int | None, is_size: bool) -> Layout | None:
    """A larger board with a typo, of which the valid board `found` would only be the top.

    Unless `is_size`, the number above may well be an answer, and is no reason to doubt good rows.
    """
    width = len(rows[0].numbers)
    goes_on = len(rows) > found.used and rows[found.used].spaced <= rows[1].spaced
    is_announced = is_size and size == width
    if not (goes_on or is_announced) or not could_be_larger(found):
        return None
    rows = paragraph(rows)
    rest = rows[found.used :]
    ends_well = not rest or layouts.stand_alone(rest)
    if ends_well and not is_announced:
        return None
    larger, typos, _ = likeliest(rows, size)
    is_believed = larger.side == size and (is_size or larger.is_whole)
    is_broken = sum(len(row.numbers) for row in rows[:2]) == larger.width
    if (abs(larger.width - width) > 1 and not is_broken) or larger.side <= found.used:
        return None
    # Against it is what the rest would need, were it a board apart. A board on one line is rare.
    apart = int(not ends_well)
    if apart and rest[0].is_plain and not layouts.boards(rest):
        apart = likeliest(rest, None).typos
    is_likelier = typos < apart + 2 * is_believed + (found.used == 1)
    return larger if is_likelier and (is_believed or larger.used > found.used) else None


def could_be_larger(found: Layout) -> bool:
    """A quick no, for the thousands of boards of a pack."""
    if found.used == 1:
        return found.side * found.width <= layouts.LARGEST_SIDE
    return any(
        form.per_cell < found.form.per_cell
        and sum(max(row.numbers) > form.largest for row in found.grid) < 2
        for form in FORMS
    )
