"""Where the parts of the code screen go."""

from typing import NamedTuple

from game.screens.chrome import header_height, safe_area
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.surface import Surface

STRIP = 66  # the height of the memory, where it cannot stand beside the board


class CodeLayout(NamedTuple):
    header: Rect
    board: Rect
    memory: Rect
    code: Rect
    variables: Rect
    caption: Rect
    bar: Rect
    buttons: Rect


def arrange(ui: Surface, scale: float) -> CodeLayout:
    if ui.wide:
        return _in_columns(ui, scale) if ui.roomy else _on_its_side(ui)
    return _stacked(ui, scale)


def _in_columns(ui: Surface, scale: float) -> CodeLayout:
    header, area = ui.bounds.inset(theme.SPACE, theme.GAP).cut_top(header_height(ui), 4)
    controls, area = area.cut_bottom(48, 4)
    caption, area = area.cut_bottom(62 * scale, 4)
    memory, area = area.cut_left(200 if scale == 1 else 230, theme.GAP)
    side = min(area.height, area.width * (0.52 if scale == 1 else 0.44))
    board, right = area.cut_left(side, theme.GAP)
    variables, code = right.cut_bottom(46 * scale, 4)
    buttons, bar = controls.cut_right(min(640, controls.width * 0.7), theme.SPACE)
    board = board.centred(side, side)
    return CodeLayout(header, board, memory, code, variables, caption, bar, buttons)


def _stacked(ui: Surface, scale: float) -> CodeLayout:
    header, area = safe_area(ui).cut_top(header_height(ui), 2)
    buttons, area = area.cut_bottom(48)
    bar, area = area.cut_bottom(theme.TOUCH)
    side = min(area.width, area.height * 0.46)
    board, area = area.cut_top(side, 4)
    memory, area = area.cut_top(STRIP, 2)
    caption, area = area.cut_top(min(74 * scale, area.height * 0.36), 2)
    variables, code = area.cut_bottom(min(36, area.height * 0.24), 3)
    board = board.centred(side, side)
    return CodeLayout(header, board, memory, code, variables, caption, bar, buttons)


def _on_its_side(ui: Surface) -> CodeLayout:
    area = safe_area(ui)
    left, right = area.cut_left(min(area.height - STRIP - 4, area.width * 0.42), theme.GAP)
    board, memory = left.cut_top(left.width, 4)
    header, right = right.cut_top(header_height(ui))
    buttons, right = right.cut_bottom(theme.TOUCH)
    bar, right = right.cut_bottom(theme.TOUCH)
    caption, right = right.cut_bottom(right.height * 0.36, 2)
    variables, code = right.cut_bottom(30, 3)
    memory = memory.cut_top(min(STRIP, memory.height))[0]
    return CodeLayout(header, board, memory, code, variables, caption, bar, buttons)
