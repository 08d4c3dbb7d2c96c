"""The scoreboard, the caption, the legend and the pseudocode."""

from collections.abc import Sequence

from game.core.message import Argument, Message, Words, say
from game.engine.beat import Beat, spell_facts
from game.rules.board import Board
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.board.grid import fitted
from game.ui.board.view import Figure, LegendItem, View
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.ops import Colour, Point
from game.ui.surface import Surface
from game.ui.widgets import panel, thinking

MOST_PIPS = 6


def best_figure(par: Plan | None) -> Figure:
    label = say("stage.best_found" if par and not par.proven else "stage.best")
    return Figure(label, par.result if par else None, theme.GOLD)


def spoken(figures: Sequence[Figure]) -> list[Argument]:
    return [
        say("stage.figure", label=figure.label, value=figure.value)
        for figure in figures
        if figure.value is not None
    ]


def draw_scores(ui: Surface, rect: Rect, figures: Sequence[Figure]) -> Point:
    """Gives the place of the first figure."""
    panel(ui, rect)
    inner = rect.inset(22, 13).moved(0, -2) if ui.roomy else rect.inset(12, 5).moved(0, -2)
    label_size, size = (16, 46) if ui.roomy else (13, round(inner.height * 0.54))
    widths = [
        max(ui.width_of(it.label, label_size), size * (2.4 if it.pips else 1.7)) for it in figures
    ]
    slots = inner.columns(widths, 6)
    for figure, slot in zip(figures, slots, strict=True):
        label, value = slot.cut_top(label_size * 1.35)
        ui.label(figure.label, label, label_size, theme.MUTED)
        if figure.value is None:
            thinking(ui, (value.x + size * 0.6, value.centre[1]), size, figure.colour)
            continue
        used = ui.label(figure.value, value, size, figure.colour, "display")
        if figure.pips:
            draw_pips(ui, value.cut_left(used, size * 0.22)[1], *figure.pips, figure.colour)
    return slots[0].x + size / 2, inner.bottom - size / 2


def draw_meter(ui: Surface, scores: Rect, share: float) -> None:
    """Along the foot of the scoreboard: how much of the best possible is in hand."""
    groove = (
        scores.inset(22, 9).cut_bottom(6)[0] if ui.roomy else scores.inset(12, 3).cut_bottom(3)[0]
    )
    ui.box(groove, 3, theme.fade(theme.GOLD, 0.25))
    ui.box(groove._replace(width=round(groove.width * clamp(share))), 3, theme.MINT)


def draw_pips(ui: Surface, rect: Rect, full: int, count: int, colour: Colour) -> None:
    pitch = min(rect.height * 0.42, rect.width / count)
    if count > MOST_PIPS or pitch < 8:
        ui.label(f"{full}/{count}", rect.moved(0, 2), rect.height * 0.4, colour, "bold")
        return
    for index in range(count):
        at = rect.x + (index + 0.5) * pitch, rect.centre[1]
        ui.circle(at, pitch * 0.42, colour, 0 if index < full else 1.75)


def draw_caption(
    ui: Surface, rect: Rect, headline: Words, detail: Words | None = "", colour: Colour = theme.INK
) -> None:
    """A sentence in bold and a quieter one under it, as large as the two fit."""
    panel(ui, rect)
    inner = rect.inset(22, 8) if ui.roomy else rect.inset(12, 4)
    for size in range(21 if ui.roomy else 18, 11, -1):
        small = max(11, round(size * 0.84))
        upper = ui.height_of(headline, inner.width, size, "bold")
        lower = ui.height_of(detail, inner.width, small) + size * 0.15 if detail else 0
        if upper + lower <= inner.height:
            break
    top, bottom = inner.centred(inner.width, upper + lower).cut_top(min(upper, inner.height))
    ui.paragraph(headline, top, size, colour, "bold")
    if detail and bottom.height + 1 >= lower:
        ui.paragraph(detail, bottom.cut_top(size * 0.15)[1], small, theme.MUTED)


def draw_legend(ui: Surface, rect: Rect, signs: Sequence[LegendItem], note: Words = "") -> None:
    content = *(sign.means.key for sign in signs), ui.spell(note), ui.catalogue, ui.roomy
    ui.layer(content, rect, lambda local: paint_legend(ui, local, signs, note))


def paint_legend(ui: Surface, rect: Rect, signs: Sequence[LegendItem], note: Words) -> None:
    panel(ui, rect)
    inner = rect.inset(22, 14) if ui.roomy else rect.inset(12, 6)
    across = 1 if inner.height >= 27 * len(signs) else 2
    down = -(-len(signs) // across)
    if note and inner.height - 40 * down >= 50:
        room, _ = inner.cut_top(min(84, inner.height - 40 * down - 8))
        inner = inner.cut_top(ui.paragraph(note, room, 17, theme.GOLD), 8)[1]
    rows = inner.centred(inner.width, 54 * down).rows(down)
    slots = [slot for row in rows for slot in row.columns(across, 8)]
    for sign, slot in zip(signs, slots, strict=False):
        swatch, words = slot.cut_left(min(44, slot.height - 4), 14 if ui.roomy else 8)
        sign.draw(ui, fitted(swatch, 1))
        ui.paragraph(sign.means, words, 16 if ui.roomy else 13, theme.MUTED, middle=True)


def draw_code(ui: Surface, rect: Rect, view: View[Board], beat: Beat[Board]) -> None:
    """The pseudocode with the beat's line lit, and under it the beat's variables."""
    panel(ui, rect)
    inner = rect.inset(14, 10) if ui.roomy else rect.inset(8, 5)
    size = 15 if ui.roomy else 12
    variables, listing = inner.cut_bottom(size * 2.7, 3)
    facts = spell_facts(beat.act.facts(), most=10 if ui.roomy else 6)
    ui.paragraph(facts, variables.inset(6, 0), size, theme.MINT, middle=True)

    count = len(view.listing)
    lit = next((line for line, names in enumerate(view.listing) if beat.name in names), 0)
    fitting = max(1, min(count, int(listing.height / (size * 1.25))))
    first = min(max(0, lit - fitting // 2), count - fitting)
    rows = listing.centred(listing.width, fitting * size * 1.8).rows(fitting)
    for line, row in enumerate(rows, start=first):
        code = ui.spell(code_line(beat.state.kind, line))
        if line == lit:
            ui.box(row, 5, theme.GOLD)
        indent = (len(code) - len(code.lstrip())) * size * 0.5
        ui.label(code, row.cut_left(6 + indent)[1], size, theme.DARK if line == lit else theme.INK)
    ui.reading += [code_line(beat.state.kind, lit), facts]


def code_line(kind: str, line: int) -> Message:
    return say(f"{kind}.code.{line}")
