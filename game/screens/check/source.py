"""Source code drawn on the canvas: all of it in the window, and a few lines beside the boards."""

from functools import lru_cache
from textwrap import dedent, wrap
from typing import NamedTuple

from game.core.message import Words
from game.ui import theme
from game.ui.code import coloured
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.scroll import Scroll
from game.ui.surface import Surface

PITCH, GUTTER, LONGEST = 22, 46, 400


class LitLine(NamedTuple):
    """The line of the source to look at."""

    line: int
    colour: Colour
    tag: Words = ""


@lru_cache(maxsize=2)
def lines_of(source: str) -> list[str]:
    return [line[:LONGEST].expandtabs(4) for line in source.rstrip().split("\n")]


class SourceRow(NamedTuple):
    line: int
    text: str
    first: bool = True  # of its line, which is too long for one


@lru_cache(maxsize=2)
def rows_of(source: str, columns: int) -> list[SourceRow]:
    rows = []
    for number, line in enumerate(lines_of(source), start=1):
        indent = " " * min(len(line) - len(line.lstrip()) + 4, columns // 2)
        pieces = wrap(line, columns, subsequent_indent=indent, break_on_hyphens=False) or [""]
        rows += [SourceRow(number, text, not index) for index, text in enumerate(pieces)]
    return rows


def draw_row(ui: Surface, rect: Rect, row: SourceRow, lit: LitLine | None) -> None:
    (_, y), x, size = rect.centre, rect.x + GUTTER, theme.SMALL
    lit = lit if lit and lit.line == row.line else None
    if lit:
        ui.box(rect, 0, theme.fade(lit.colour, 0.2))
        ui.box(rect.cut_left(4)[0], 0, lit.colour)
    if row.first:
        colour = lit.colour if lit else theme.INK_DISABLED
        ui.text(str(row.line), (x - 12, y), size, colour, "code", "right")
    for run, colour in coloured(row.text):
        if run.strip():
            ui.text(run, (x, y), size, colour, "code", "left")
        x += ui.width_of(run, size, "code")
    if lit and lit.tag and x + ui.width_of(lit.tag, theme.SMALL, "bold") + 24 < rect.right:
        ui.label(lit.tag, rect.inset(10, 0), theme.SMALL, lit.colour, "bold", "right")


def draw_excerpt(ui: Surface, rect: Rect, source: str, lit: LitLine | None) -> None:
    """As many lines as fit, around the lit one."""
    ui.box(rect, theme.RADIUS, theme.CODE)
    if not lit:
        return
    lines, count = lines_of(source), int(rect.height // PITCH)
    first = max(0, min(lit.line - 1 - count // 2, len(lines) - count))
    shown = dedent("\n".join(lines[first : first + count])).split("\n")
    with ui.clip(rect.inset(0, 2)):
        rows = rect.centred(rect.width, count * PITCH).rows(count)
        for number, (row, text) in enumerate(zip(rows, shown, strict=False), start=first + 1):
            draw_row(ui, row, SourceRow(number, text), lit)


def draw_source(ui: Surface, rect: Rect, scroll: Scroll, source: str, lit: LitLine | None) -> None:
    """A newly lit line that is out of sight is scrolled to the middle."""
    window = rect.inset(4, theme.GAP).cut_right(4)[1]
    columns = (window.width - GUTTER) // ui.width_of("0", theme.SMALL, "code")
    rows = rows_of(source, max(20, int(columns)))
    with scroll.column(ui, window, arrows=False) as column:
        if lit:
            top = PITCH * next((at for at, row in enumerate(rows) if row.line == lit.line), 0)
            in_sight = 0 <= top - scroll.offset <= window.height - PITCH
            centred = window._replace(y=column.y + top - window.height / 2)
            column.to_reveal[lit.line] = window if in_sight else centred
        for index, slot in column.take_rows(len(rows), PITCH):
            draw_row(ui, slot, rows[index], lit)
