"""Source code drawn on the canvas: all of it in the window, and a few lines beside the boards."""

import re
from functools import lru_cache
from keyword import kwlist
from textwrap import dedent
from typing import NamedTuple

from game.core.message import Words
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.scroll import Scroll
from game.ui.surface import Surface

PITCH, GUTTER, WIDEST = 22, 46, 160
KEYWORDS = {*kwlist, "const", "let", "var", "function", "new", "static", "public", "struct", "void"}
KEYWORDS |= {"int", "long", "bool", "char", "auto", "true", "false", "null", "do", "switch", "case"}
TOKEN = re.compile(
    r"""(?P<comment>^\s*//.*|(?<=[;{}])\s*//.*|\#(?!\s*(?:include|define|if|endif)\b).*)
      | (?P<literal>"[^"]*"|'[^']*'|\b\d+\b) | \w+ | .""",
    re.VERBOSE,
)


class Lit(NamedTuple):
    """The line of the source to look at."""

    line: int
    colour: Colour
    tag: Words = ""


@lru_cache(maxsize=2)
def lines_of(source: str) -> list[str]:
    return [line[:WIDEST].expandtabs(4) for line in source.rstrip().split("\n")]


@lru_cache(maxsize=256)
def coloured(line: str) -> list[tuple[str, Colour]]:
    runs: list[tuple[str, Colour]] = []
    for token in TOKEN.finditer(line):
        plain = theme.LILAC if token[0] in KEYWORDS else theme.INK
        colour = (
            theme.INK_DISABLED if token["comment"] else theme.MINT if token["literal"] else plain
        )
        if runs and (runs[-1][1] == colour or token[0].isspace()):
            runs[-1] = runs[-1][0] + token[0], runs[-1][1]
        else:
            runs.append((token[0], colour))
    return runs


def draw_line(ui: Surface, row: Rect, number: int, text: str, lit: Lit | None) -> None:
    (_, y), x, size = row.centre, row.x + GUTTER, theme.SMALL
    lit = lit if lit and lit.line == number else None
    if lit:
        ui.box(row, 0, theme.fade(lit.colour, 0.2))
        ui.box(row.cut_left(4)[0], 0, lit.colour)
    ui.text(
        str(number), (x - 12, y), size, lit.colour if lit else theme.INK_DISABLED, "code", "right"
    )
    for run, colour in coloured(text):
        if run.strip():
            ui.text(run, (x, y), size, colour, "code", "left")
        x += ui.width_of(run, size, "code")
    if lit and lit.tag and x + ui.width_of(lit.tag, theme.SMALL, "bold") + 24 < row.right:
        ui.label(lit.tag, row.inset(10, 0), theme.SMALL, lit.colour, "bold", "right")


def draw_excerpt(ui: Surface, rect: Rect, source: str, lit: Lit | None) -> None:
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
            draw_line(ui, row, number, text, lit)


class Listing:
    """It scrolls to each newly lit line."""

    def __init__(self) -> None:
        self._scroll = Scroll()
        self._revealed: int | None = None

    def draw(self, ui: Surface, rect: Rect, source: str, lit: Lit | None) -> None:
        window, lines = rect.inset(4, theme.GAP), lines_of(source)
        if lit and lit.line != self._revealed:
            top = (lit.line - 1) * PITCH - self._scroll.offset
            if not 0 <= top <= window.height - PITCH:
                self._scroll.offset = max(0, (lit.line - 1) * PITCH - window.height / 2)
        self._revealed = lit.line if lit else None
        with self._scroll.column(ui, window.cut_right(4)[1], arrows=False) as column:
            first = max(0, int(self._scroll.offset // PITCH))
            shown = lines[first : first + int(window.height // PITCH) + 2]
            column.take(first * PITCH)
            for number, text in enumerate(shown, start=first + 1):
                draw_line(ui, column.take(PITCH), number, text, lit)
            column.take((len(lines) - first - len(shown)) * PITCH)
