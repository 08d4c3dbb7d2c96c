"""The words around a board: figures, the caption and the pseudocode."""

from collections.abc import Sequence

from game.core.message import Argument, Message, Words, say
from game.problems.beat import Beat, spell_facts
from game.rules.board import Board
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.board.view import Figure, GameView
from game.ui.geometry import Rect
from game.ui.ops import Colour, Point
from game.ui.surface import Surface
from game.ui.widgets import thinking

CAPTION_SIZES = (
    (theme.LEAD, theme.BODY),
    (theme.BODY, theme.BODY),
    (theme.BODY, theme.SMALL),
    (theme.SMALL, theme.SMALL),
)


def best_figure(par: Plan | None, loss: int | None) -> Figure:
    label = say("stage.best_found" if par and not par.proven else "stage.best")
    words = say("play.no_win") if par and par.result == loss else ""
    return Figure(label, par.result if par else None, theme.GOLD, words=words)


def spoken(figures: Sequence[Figure]) -> list[Argument]:
    return [
        say("stage.figure", label=figure.label, value=figure.words or figure.value)
        for figure in figures
        if figure.value is not None
    ]


def draw_figures(ui: Surface, rect: Rect, figures: Sequence[Figure]) -> Point:
    """A few figures of equal weight, each under its label. Gives the place of the first."""
    row = rect.centred(rect.width, 72)
    size = theme.TITLE if row.height < 72 else 1.5 * theme.TITLE
    slots = row.columns(len(figures), theme.SPACE)
    for figure, slot in zip(figures, slots, strict=True):
        label, value = slot.cut_top(18)
        ui.label(figure.label, label, theme.SMALL, theme.MUTED, align="center")
        if figure.value is None:
            thinking(ui, value.centre, size, figure.colour)
        elif figure.words:
            ui.label(figure.words, value, theme.LEAD, figure.colour, "display", "center")
        else:
            ui.label(figure.value, value, size, figure.colour, "display", "center")
    return slots[0].centre


def draw_caption(
    ui: Surface, rect: Rect, headline: Words, detail: Words | None = "", colour: Colour = theme.INK
) -> None:
    """A sentence in bold and a quieter one under it. If only one can fit, it is the first."""
    inner = rect.inset(theme.GAP, 0)
    ui.notice_room = rect
    for size, small in CAPTION_SIZES:
        upper = ui.height_of(headline, inner.width, size, "bold")
        lower = ui.height_of(detail, inner.width, small) + 2 if detail else 0
        if upper + lower <= inner.height:
            break
    else:
        size, upper, lower = theme.BODY, inner.height, 0
    top, bottom = inner.centred(inner.width, upper + lower).cut_top(upper, 2)
    ui.paragraph(headline, top, size, colour, "bold", "center", middle=True)
    if detail and lower:
        ui.paragraph(detail, bottom, small, theme.MUTED, align="center")


def draw_code(ui: Surface, rect: Rect, view: GameView[Board], beat: Beat[Board]) -> None:
    """The pseudocode with the beat's lines lit, and under it the beat's variables."""
    ui.box(rect, 16, theme.BASIN)
    inner, size = rect.inset(theme.GAP, 5), theme.SMALL
    lines_of_facts = 4 if inner.height > 220 else 2 if inner.height > 56 else 0
    variables, listing = inner.cut_bottom(1.35 * size * lines_of_facts, 3)
    facts = spell_facts(beat.act.facts(), most=10 if ui.roomy else 6)
    if lines_of_facts:
        ui.paragraph(facts, variables.inset(6, 0), size, theme.MINT, middle=True)

    count = len(view.listing)
    lit = [line for line, names in enumerate(view.listing) if beat.name in names] or [0]
    fitting = max(1, min(count, int(listing.height / (size * 1.25))))
    first = min(max(0, lit[len(lit) // 2] - fitting // 2), count - fitting)
    rows = listing.centred(listing.width, fitting * size * 2).rows(fitting)
    if bright := [row for line, row in enumerate(rows, start=first) if line in lit]:
        ui.box(bright[0]._replace(height=bright[-1].bottom - bright[0].y), 5, theme.GOLD)
    for line, row in enumerate(rows, start=first):
        code = ui.spell(code_line(beat.state.kind, line))
        indent = (len(code) - len(code.lstrip())) * size * 0.5
        ui.label(code, row.cut_left(6 + indent)[1], size, theme.DARK if line in lit else theme.INK)
    ui.reading += [*(code_line(beat.state.kind, line) for line in lit), facts]


def code_line(kind: str, line: int) -> Message:
    return say(f"{kind}.code.{line}")
