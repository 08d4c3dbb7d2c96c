"""Editing an aquarium. A cell is the one number that a file has for it."""

from functools import partial

from game.core.message import say
from game.problems.baby.story import fish_left
from game.problems.baby.text import SQUARE
from game.problems.numbers import Rows
from game.puzzles.baby.cells import SPECIES
from game.rules.baby import FISH_SIZES, SHARK_MARK, WATER, Aquarium, new_board
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import draw_fish, draw_shark
from game.ui.board.editing import (
    REMOVING_KEYS,
    Contents,
    GridEditing,
    Tool,
    icon,
    side_of,
    with_cell,
)
from game.ui.board.view import Figure
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface


def put(number: int, cells: Contents, cell: Cell) -> Contents:
    return with_cell(cells, cell, (number,))


def move_shark(cells: Contents, cell: Cell) -> Contents:
    return put(SHARK_MARK, [(WATER,) if it == (SHARK_MARK,) else it for it in cells], cell)


def draw_fish_tool(size: int, ui: Surface, rect: Rect, ink: Colour) -> None:
    length = rect.height * (0.85 + 0.08 * size)
    draw_fish(ui, rect.centre, length, size, 270, effort=None, colour=ink, pattern=SPECIES[size])


def draw_shark_tool(ui: Surface, rect: Rect, _: Colour) -> None:
    draw_shark(ui, "baby", rect.centre, rect.height * 1.2, 270)


class AquariumEditing(GridEditing[Aquarium]):
    starter = new_board(
        6, [{7: 1, 10: 2, 20: SHARK_MARK, 28: 1}.get(at, WATER) for at in range(36)]
    )

    def __init__(self) -> None:
        super().__init__(SQUARE)
        remove = self.on_cells(partial(put, WATER))
        self.tools = (
            *map(self._fish_tool, FISH_SIZES),
            Tool(say("baby.tool.shark"), ("9",), self.on_cells(move_shark), draw_shark_tool),
            Tool(say("editor.remove"), REMOVING_KEYS, remove, icon("erase")),
        )

    def _fish_tool(self, size: int) -> Tool:
        name, place = say("baby.tool.fish", size=size), self.on_cells(partial(put, size))
        return Tool(name, (str(size),), place, partial(draw_fish_tool, size))

    def picture(self, draft: Rows) -> Aquarium:
        cells = self.cells(draft)
        return new_board(side_of(cells), [number for (number,) in cells])

    def count(self, picture: Aquarium) -> Figure:
        return Figure(say("editor.fish"), fish_left(picture), theme.INK)


EDITING = AquariumEditing()
