"""The words around a board: figures and the caption."""

from collections.abc import Sequence

from game.core.message import Argument, Words, say
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.board.view import Figure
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
