"""Where the board and its panels go, on any shape of screen."""

from typing import NamedTuple

from game.screens.chrome import header_height, safe_area
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.surface import Surface

NARROWEST_SIDEBAR = 330
SHORTEST_PANEL = 84


class Layout(NamedTuple):
    header: Rect
    board: Rect
    scores: Rect
    caption: Rect
    panel: Rect | None  # for the legend, the tree or the code, if there is room
    rows: list[Rect]  # of controls


def arrange(ui: Surface, needs_panel: bool = False, rows: int = 2) -> Layout:
    """Side by side or stacked, whichever leaves the board bigger."""
    beside, stacked = _beside(ui, needs_panel, rows), _stacked(ui, needs_panel, rows)
    return beside if beside.board.width >= stacked.board.width else stacked


def _sizes(ui: Surface) -> tuple[float, float, float]:
    """The gap, the scoreboard's height and a row's."""
    if ui.roomy:
        return 12, 104, 56
    return (8, 66, 52) if ui.bounds.height >= 740 else (theme.GAP, 50, theme.TOUCH)


def _cut_rows(area: Rect, count: int, height: float, gap: float) -> tuple[list[Rect], Rect]:
    block, rest = area.cut_bottom(count * height + (count - 1) * theme.GAP, gap)
    return block.rows(count, theme.GAP), rest


def _caption_and_panel(
    ui: Surface, area: Rect, gap: float, needed: bool
) -> tuple[Rect, Rect | None]:
    height: float = 116 if ui.roomy else 92
    if needed:
        height = min(height, max(42, area.height - 190))
    elif area.height - height - gap < SHORTEST_PANEL:
        return area, None
    return area.cut_top(height, gap)


def _beside(ui: Surface, needs_panel: bool, rows: int) -> Layout:
    area, (gap, scores_height, row_height) = safe_area(ui), _sizes(ui)
    top = header_height(ui) + 6 if ui.roomy else 0
    between, narrowest = (24, 400) if ui.roomy else (8, NARROWEST_SIDEBAR)
    side = max(1, min(area.height - top, area.width - between - narrowest))
    area = area.centred(side + between + 570, max(side + top, min(area.height, 560)))
    if ui.roomy:
        header, area = area.cut_top(header_height(ui), 6)
    board, sidebar = area.cut_left(side, between)
    if not ui.roomy:
        header, sidebar = sidebar.cut_top(header_height(ui), 2)
    scores, sidebar = sidebar.cut_top(scores_height, gap)
    controls, sidebar = _cut_rows(sidebar, rows, row_height, gap)
    caption, panel = _caption_and_panel(ui, sidebar, gap, needs_panel)
    return Layout(header, board.centred(side, side), scores, caption, panel, controls)


def _stacked(ui: Surface, needs_panel: bool, rows: int) -> Layout:
    area, (gap, scores_height, row_height) = safe_area(ui), _sizes(ui)
    header, area = area.cut_top(header_height(ui), 4)
    scores, area = area.cut_top(scores_height, gap)
    controls, area = _cut_rows(area, rows, row_height, gap)
    beneath = min(250, area.height * 0.48) if needs_panel else 96 if ui.roomy else 66
    side = max(1, min(area.width, area.height - gap - beneath))
    board, area = area.cut_top(side, gap)
    caption, panel = _caption_and_panel(ui, area, gap, needs_panel)
    return Layout(header, board.centred(side, side), scores, caption, panel, controls)
