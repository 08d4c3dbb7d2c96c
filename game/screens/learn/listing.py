"""The code beside the board, from `assets/listings/`.

Each file there is a whole program. What lies between its two `@@` lines is shown, and a line that
ends in `@tag` is lit during the steps with that tag.
"""

import re
from typing import NamedTuple

from game.core.bundle import Bundle
from game.problems.beat import Facts, spell_facts
from game.ui import theme
from game.ui.code import coloured
from game.ui.geometry import Rect
from game.ui.ops import Font
from game.ui.surface import Surface

SUFFIXES = {"pseudocode": "{language}.txt", "python": "py", "java": "java", "cpp": "cpp"}
TAGGED = re.compile(r"(.*?)(?: +(?:#|//) @(\w+))?")
SIZE, SMALLEST, LEADING = 16, 11, 1.3


class Listing(NamedTuple):
    lines: tuple[tuple[str, str | None], ...]  # each with its tag
    is_code: bool

    def lit(self, tag: str) -> list[int]:
        return [index for index, (_, own) in enumerate(self.lines) if own == tag]


def read_listing(bundle: Bundle, kind: str, code: str, language: str) -> Listing:
    text = bundle.read(f"assets/listings/{kind}.{SUFFIXES[code].format(language=language)}")
    shown = re.split(r"(?m)^\W+@@\n", text)[1] if "@@" in text else text
    found = (TAGGED.fullmatch(line) for line in shown.replace("\n\n\n", "\n\n").splitlines())
    return Listing(tuple((it[1], it[2]) for it in found if it), code != "pseudocode")


def first_in_sight(listing: Listing, lit: list[int], fitting: int) -> int:
    """So that the code seldom moves, it starts at the top of the lit function if it can."""
    if not lit:
        return 0
    blanks = [index for index, (text, _) in enumerate(listing.lines) if not text]
    start = max((it + 1 for it in blanks if it < lit[0]), default=0)
    while lit[-1] >= start + fitting and start < lit[0]:
        start = min(start + max(1, fitting // 2), lit[0])
    return max(0, min(start, len(listing.lines) - fitting))


def draw_listing(
    ui: Surface, rect: Rect, listing: Listing, tag: str, scale: float, moved: int
) -> int:
    """`moved` is how many lines the reader has scrolled. Gives how many of those it could use."""
    ui.box(rect, theme.RADIUS, theme.CODE)
    inner = rect.inset(10, 6)
    font: Font = "code" if listing.is_code else "regular"
    widest = max(
        indent_of(ui, it, SIZE) + ui.width_of(it.strip(), SIZE, font) for it, _ in listing.lines
    )
    size = max(
        SMALLEST, int(SIZE * min(scale * (1 if listing.is_code else 1.1), inner.width / widest))
    )
    fitting, lit = max(1, int(inner.height // (size * LEADING))), listing.lit(tag)
    usual = first_in_sight(listing, lit, fitting)
    first = max(0, min(usual + moved, len(listing.lines) - fitting))
    with ui.clip(rect):
        for index, (text, _) in enumerate(listing.lines[first : first + fitting], first):
            row = inner.cut_top(size * LEADING)[0].moved(0, (index - first) * size * LEADING)
            if index in lit:
                ui.box(row.inset(-10, 0), 0, theme.fade(theme.GOLD, 0.25))
                ui.box(row.moved(-10, 0).cut_left(5)[0], 0, theme.GOLD)
            x, text = row.x + indent_of(ui, text, size), text.lstrip()
            for run, colour in coloured(text) if listing.is_code else [(text, theme.INK)]:
                if run.strip():
                    ui.text(run, (x, row.centre[1]), size, colour, font, "left")
                x += ui.width_of(run, size, font)
    ui.reading += [listing.lines[index][0].strip() for index in lit]
    return first - usual


def indent_of(ui: Surface, line: str, size: float) -> float:
    return ui.width_of("0", size, "code") * (len(line) - len(line.lstrip()))


def draw_variables(ui: Surface, rect: Rect, variables: Facts, scale: float) -> None:
    ui.box(rect, theme.RADIUS, theme.BASIN)
    text = spell_facts(variables, most=4).replace(" = ", "=").replace(", ", "   ")
    size = min(theme.BODY * scale, rect.height * 0.6)
    ui.paragraph(text, rect.inset(10, 1), size, theme.MINT, "code", middle=True)
    ui.reading.append(text)
