"""Where the board and what surrounds it go, on any shape of screen. The board comes first."""

from functools import lru_cache
from typing import NamedTuple

from game.screens.chrome import header_height, safe_area
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.surface import Surface

NARROWEST_COLUMN, WIDEST_COLUMN = 250, 340
SIDEBAR = 290  # on a phone on its side
CAPTION, STATUS = 64, 24
TREE_STRIP = 92  # its height, where it cannot stand beside the board


class StageParts(NamedTuple):
    """What a screen has to show besides the board, its scores and its caption."""

    controls: float  # their height
    status: bool = False
    tree: bool = False


class StageLayout(NamedTuple):
    header: Rect
    tools: Rect  # the header's buttons end at its right
    board: Rect
    scores: Rect
    status: Rect
    caption: Rect
    controls: Rect
    tree: Rect | None = None
    aside: Rect | None = None  # room to spare beside the board


def has_columns(ui: Surface) -> bool:
    """Whether there is room beside the board, so that a panel costs it nothing."""
    return ui.wide and ui.roomy and ui.bounds.width >= 900


def arrange(ui: Surface, wanted: StageParts) -> StageLayout:
    return _arranged(ui, ui.bounds, wanted)


@lru_cache(maxsize=1)
def _arranged(ui: Surface, bounds: Rect, wanted: StageParts) -> StageLayout:
    """`bounds` is there for the cache: it is all that a layout takes from `ui`."""
    if has_columns(ui):
        return _in_the_middle(ui, wanted)
    beside, stacked = _beside(ui, wanted), _stacked(ui, wanted)
    return beside if beside.board.width > stacked.board.width else stacked


def _in_the_middle(ui: Surface, wanted: StageParts) -> StageLayout:
    area = ui.bounds.inset(theme.SPACE).moved(0, 2)
    side = min(area.height - CAPTION - theme.GAP, area.width - 2 * (NARROWEST_COLUMN + theme.SPACE))
    column = min(WIDEST_COLUMN, (area.width - side) / 2 - theme.SPACE)
    left, rest = area.centred(side + 2 * (column + theme.SPACE), area.height).cut_left(
        column, theme.SPACE
    )
    middle, right = rest.cut_left(side, theme.SPACE)
    board, caption = middle.centred(side, side + theme.GAP + CAPTION).cut_top(side, theme.GAP)

    header, left = left.cut_top(header_height(ui), theme.GAP)
    tools, right = right.cut_top(header_height(ui), theme.GAP)
    controls, tree = right._replace(height=board.bottom - right.y).cut_bottom(
        wanted.controls, theme.SPACE
    )
    left = left.inset(theme.GAP, 0)
    scores, left = left.cut_top(max(0, board.centre[1] - left.y - 150))[1].cut_top(240, theme.GAP)
    status, left = left.cut_top(52 * wanted.status, theme.GAP)
    aside = left._replace(height=min(left.height, 300)).inset(-theme.GAP, 0)
    caption, panel = caption.inset(-60, 0), tree if wanted.tree else None
    return StageLayout(header, tools, board, scores, status, caption, controls, panel, aside)


def _strips(area: Rect, wanted: StageParts, caption: float) -> tuple[Rect, Rect | None]:
    """The caption, and the tree in what that leaves."""
    return area.cut_top(caption, 4) if wanted.tree else (area, None)


def _beside(ui: Surface, wanted: StageParts) -> StageLayout:
    area, panels = safe_area(ui), wanted.tree
    side = max(1, min(area.height, area.width - theme.GAP - SIDEBAR - 50 * panels))
    board, sidebar = area.centred(side + 480, area.height).cut_left(side, theme.GAP)
    header, sidebar = sidebar.cut_top(header_height(ui))
    scores, sidebar = sidebar.inset(4, 0).cut_top(48)
    status, sidebar = sidebar.cut_top(STATUS * (wanted.status and not panels))
    controls, sidebar = sidebar.cut_bottom(wanted.controls, 4)
    caption, tree = _strips(sidebar, wanted, 36)
    return StageLayout(
        header, header, board.centred(side, side), scores, status, caption, controls, tree
    )


def _stacked(ui: Surface, wanted: StageParts) -> StageLayout:
    area, panels = safe_area(ui), TREE_STRIP * wanted.tree
    status_height = STATUS * (wanted.status and not panels)
    header, area = area.cut_top(header_height(ui))
    controls, area = area.cut_bottom(wanted.controls, 4)
    # Room that the board cannot use goes first to the scores, and then to air.
    spare = area.height - area.width - CAPTION - status_height - panels
    area = area.cut_top(theme.GAP * (spare >= 130))[1]
    scores, area = area.cut_top(96 if spare >= 110 else 52, theme.GAP if spare >= 110 else 4)
    beneath = CAPTION + status_height + 4 if not panels else min(48 + panels, area.height * 0.58)
    side = max(1, min(area.width, area.height - beneath))
    air = 0 if panels else min(theme.SPACE, (area.height - beneath - side) / 6)
    board, area = area.cut_top(air)[1].cut_top(side, 4 + air / 2)
    width = max(side, min(area.width, 360)) - theme.SPACE
    status, area = area.centred(width + theme.SPACE, area.height).cut_top(status_height)
    caption, tree = _strips(area, wanted, 44)
    scores, status = (it.centred(width, it.height) for it in (scores, status))
    controls = controls.centred(520, controls.height).moved(0, -air)
    caption = caption._replace(height=caption.height - air)
    return StageLayout(
        header, header, board.centred(side, side), scores, status, caption, controls, tree
    )
