"""Fits rows to the parts that a first line calls for. The fit with the fewest typos is believed."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat
from typing import NamedTuple

from game.boards import faults, layouts
from game.boards.faults import Fault
from game.boards.format import headed_formats
from game.boards.headed import HeadedFormat, Part
from game.boards.pieces import Row
from game.core.message import Message, say
from game.rules.board import Board

Form = HeadedFormat[Board]
Laid = list[list[Row]]  # the lines of each part

LEAD = 32  # rows: a board's first sign is no further down than this
MOST_ROWS = 2048  # of one board, and a little of what follows it
MOST_SPARE = 16  # lines too many, past which nobody is counting
SURE = 2 / 3  # with this share of its lines sound, it can be no other kind of board


class Fit(NamedTuple):
    form: Form
    parts: Sequence[Part]
    laid: Laid
    used: int  # how many rows of the file that takes
    faults: list[Fault]  # no more than one for each line
    sound: float  # the share of its lines that are there, and right

    @property
    def typos(self) -> int:
        pairs = zip(self.parts[:-1], self.laid, strict=False)  # the last may just be cut short
        short = sum(max(0, part.height - len(rows) - 1) for part, rows in pairs)
        return len(self.faults) + short

    def board(self) -> Board:
        return self.form.stock([row.numbers for rows in self.laid for row in rows])


def is_first_sign(rows: Sequence[Row], at: int, forms: Sequence[Form]) -> bool:
    """Of a run of them: if that shows no board, nor will the rest."""
    numbers = rows[at].numbers
    for form in forms:
        if form.is_sign(numbers):
            above = rows[at - 1].numbers if at else ()
            return len(above) != len(numbers) or not form.is_sign(above)
    return False


def surest(rows: Sequence[Row], starts: range) -> tuple[int, Fit] | None:
    """A board, valid or very nearly, at one of these rows."""
    places = [(at, rows[at : at + MOST_ROWS], form) for at in starts for form in headed_formats()]
    for at, below, form in places:
        for fit in whole_fits(form, below):
            if not fit.faults:
                return at, fit
    near = (
        (at, fit)
        for at, below, form in places
        for fit in faulty_fits(form, below)
        if fit.sound >= SURE and not are_grids(rows, at, at + fit.used)
    )
    # To start lower down leaves a row unexplained, which is as bad as a typo.
    return min(near, key=lambda it: it[0] + it[1].typos, default=None)


def are_grids(rows: Sequence[Row], start: int, end: int) -> bool:
    """Whether valid grids, of which the first may begin higher up, account for all these rows."""
    for first in range(max(0, start - LEAD), start + 1):
        at = first
        while at < end:
            found = layouts.boards(rows[at : at + layouts.LARGEST_SIDE])
            if not (found or rows[at].is_lone):
                break
            at += found[0].layout.used if found else 1
        if at >= end:
            return True
    return False


def likely_fault(rows: Sequence[Row]) -> Fault | None:
    """For rows that are no other board: what is wrong, if they at least begin like one of these."""
    fits = (fit for form in headed_formats() for fit in faulty_fits(form, rows))
    likely = [fit for fit in fits if fit.faults and (fit.sound > 0.5 or begins_well(fit))]
    return min(likely, key=lambda it: it.typos).faults[0] if likely else None


def begins_well(fit: Fit) -> bool:
    part, rows = fit.parts[1], fit.laid[1]
    fitting = sum(len(row.numbers) == part.width for row in rows)
    return fit.used > part.height <= fitting and len(rows) > 2 * len(list(faults_in(part, rows)))


def parts_for(form: Form, row: Row) -> Sequence[Part]:
    head = row.numbers[: form.head_width]
    return form.parts(head) if len(head) == form.head_width else ()


def whole_fits(form: Form, rows: Sequence[Row]) -> Iterator[Fit]:
    """Where each row is one line of the board or several, up to all of them."""
    parts = parts_for(form, rows[0])
    if not parts or sum(part.height for part in parts) > MOST_ROWS:
        return
    widths = chain.from_iterable(repeat(part.width, part.height) for part in parts)
    due, lines, used = sum(part.height for part in parts), list[Row](), 0
    while len(lines) < due and used < len(rows):
        row, ends = rows[used], [0]
        while ends[-1] < len(row.numbers) and (width := next(widths, 0)):
            ends.append(ends[-1] + width)
        if ends[-1] != len(row.numbers):
            return
        lines += [row] if len(ends) == 2 else (row.cut(*span) for span in pairwise(ends))
        used += 1
    if len(lines) == due:
        spans = pairwise(accumulate((part.height for part in parts), initial=0))
        yield judged(form, parts, [lines[start:end] for start, end in spans], rows, used)


def faulty_fits(form: Form, rows: Sequence[Row]) -> Iterator[Fit]:
    """The likelier come first."""
    yield from with_another_head(form, rows)
    parts = parts_for(form, rows[0])
    if parts and len(rows[0].numbers) == form.head_width:
        heights = [part.height for part in parts]
        yield line_by_line(form, parts, heights, rows)
        for index in range(1, len(parts) - 1):  # the last part shows its own height
            for step in -1, 1:
                other = [height + step * (at == index) for at, height in enumerate(heights)]
                yield line_by_line(form, parts, other, rows)
    yield from whole_fits(form, rows)
    if parts and len(rows[0].numbers) > form.head_width:
        yield from miscounted(form, parts, rows[0])


def with_another_head(form: Form, rows: Sequence[Row]) -> Iterator[Fit]:
    """Where all is well but the first line, or there is none."""
    first = rows[0]
    for body in rows[1:], rows:
        due = form.head_for([row.numbers for row in body[:LEAD]]) if body else ()
        for fit in whole_fits(form, [Row(first.line, tuple(due)), *body]) if due else ():
            count, head = len(first.numbers), fit.parts[0]
            if fit.faults or (body is not rows and count > head.width + 1):
                continue
            cause: Message | None
            if body is rows:
                cause = head.miscount(0)
            elif count != head.width:
                cause = head.misfit(0, count)
            elif not (cause := form.wrong_head(first.numbers, due)):
                continue
            yield fit._replace(faults=[faults.flaw(first) or Fault(first.line, cause)])


def miscounted(form: Form, parts: Sequence[Part], row: Row) -> Iterator[Fit]:
    """A board on one line that is too long or too short. One end or the other is in step."""
    numbers, due = row.numbers, sum(part.height * part.width for part in parts)
    if not 0 < 2 * abs(due - len(numbers)) < due:
        return
    head, blank = numbers[: form.head_width], (0,) * due
    cause = say(
        "boards.miscounted", count=len(numbers), expected=due, head=" ".join(map(str, head))
    )
    for body in (numbers + blank)[len(head) : due], (blank + numbers)[len(head) - due :]:
        for fit in whole_fits(form, [Row(row.line, head + body)]):
            yield fit._replace(faults=[faults.flaw(row) or Fault(row.line, cause)])


def line_by_line(form: Form, parts: Sequence[Part], heights: list[int], rows: Sequence[Row]) -> Fit:
    """Each part takes so many rows, but stops at one that is surely something else."""
    laid: Laid = []
    used = 0
    for part, height, following in zip(parts, heights, [*parts[1:], None], strict=True):
        laid.append(lines := list[Row]())
        while len(lines) < height and used < len(rows):
            row, below = rows[used], rows[used + 1 : used + 2]
            off, under = len(row.numbers) - part.width, sum(len(it.numbers) for it in below)
            is_broken_in_two = off < 0 == off + under
            after = part if len(lines) + 1 < height else following
            is_apart = abs(off) > 1 or row.spaced > rows[used - 1].spaced
            if off and is_apart and not is_broken_in_two and not (after and after.width == under):
                break
            lines.append(row)
            used += 1 + is_broken_in_two
    return judged(form, parts, laid, rows, used)


def judged(form: Form, parts: Sequence[Part], laid: Laid, rows: Sequence[Row], used: int) -> Fit:
    end = used + MOST_SPARE
    while used < end and is_one_more(parts[-1], rows[used : used + layouts.LARGEST_SIDE]):
        laid[-1].append(rows[used])
        used += 1
    found, sound, above = list[Fault](), 0, rows[0]
    for part, lines in zip(parts, laid, strict=True):
        above = lines[-1] if lines else above
        if len(lines) != part.height:
            found.append(Fault(above.line, part.miscount(len(lines))))
        found += (own := list(faults_in(part, lines)))
        sound += len(lines) - len(own)
    return Fit(form, parts, laid, used, found, sound / sum(part.height for part in parts))


def is_one_more(part: Part, rows: Sequence[Row]) -> bool:
    """A line too many would shift all those below it, so it is no stray to be passed over."""
    if not rows or len(rows[0].numbers) != part.width:
        return False
    return not any(faults_in(part, rows[:1])) and not layouts.boards(rows)


def faults_in(part: Part, rows: Sequence[Row]) -> Iterator[Fault]:
    """The first of each line."""
    found: dict[int, Fault] = {}
    for index, row in enumerate(rows):
        if fault := faults.flaw(row):
            found[index] = fault
        elif len(row.numbers) != part.width:
            misfit = Fault(row.line, part.misfit(index, len(row.numbers)))
            found[index] = faults.empty_cell(row, part.width) or misfit
    for error in part.faults([() if at in found else row.numbers for at, row in enumerate(rows)]):
        found.setdefault(error.row, faults.placed(error, rows))
    return (found[index] for index in sorted(found))
