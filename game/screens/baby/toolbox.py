"""Editing an aquarium. A cell is the one number that a file has for it."""

from functools import partial

from game.core.message import say
from game.play.draft import Contents, side_of, with_cell
from game.rules.baby import FISH_SIZES, SHARK_MARK, WATER, Aquarium, stock
from game.rules.board import Cell
from game.screens.board.creatures import draw_fish, draw_shark
from game.screens.board.view import Tool, Toolbox, icon
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface


def put(number: int, cells: Contents, cell: Cell) -> Contents:
    return with_cell(cells, cell, (number,))


def move_shark(cells: Contents, cell: Cell) -> Contents:
    return put(SHARK_MARK, tuple((WATER,) if it == (SHARK_MARK,) else it for it in cells), cell)


def picture(cells: Contents) -> Aquarium:
    return stock(side_of(cells), [number for (number,) in cells])


def fish_tool(size: int) -> Tool:
    def draw(ui: Surface, rect: Rect, _: Colour) -> None:
        draw_fish(ui, rect.centre, rect.height * (0.85 + 0.08 * size), size, 270, effort=None)

    return Tool(say("baby.tool.fish", size=size), (str(size),), partial(put, size), draw)


def draw_shark_tool(ui: Surface, rect: Rect, _: Colour) -> None:
    draw_shark(ui, "baby", rect.centre, rect.height * 1.2, 270)


TOOLBOX = Toolbox(
    tools=(
        *map(fish_tool, FISH_SIZES),
        Tool(say("baby.tool.shark"), ("9",), move_shark, draw_shark_tool),
        Tool(
            say("editor.remove"), ("delete", "backspace", "0"), partial(put, WATER), icon("erase")
        ),
    ),
    starter=stock(6, [{7: 1, 10: 2, 20: SHARK_MARK, 28: 1}.get(cell, WATER) for cell in range(36)]),
    picture=picture,
)
