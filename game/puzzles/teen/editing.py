"""Editing a sea. A cell is `(number, direction)`, with directions from 1 as in a file."""

from functools import partial

from game.core.message import say
from game.problems.numbers import Rows
from game.problems.teen.text import SQUARE
from game.rules.board import Cell
from game.rules.teen import Sea, new_board
from game.ui import theme
from game.ui.board.creatures import draw_fish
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


def place(cells: Contents, cell: Cell) -> Contents:
    """A new fish with the lowest free number. On a fish, it turns that fish."""
    if cells[cell][0]:
        return turn(cells, cell)
    taken = {number for number, _ in cells}
    return with_cell(cells, cell, (min(set(range(1, len(cells) + 1)) - taken), 1))


def turn(cells: Contents, cell: Cell) -> Contents:
    number, direction = cells[cell]
    return with_cell(cells, cell, (number, direction % 8 + 1)) if number else cells


def renumber(step: int, cells: Contents, cell: Cell) -> Contents:
    """The next number up or down, round the clock. A fish that has it gets this one's."""
    if not (old := cells[cell][0]):
        return cells
    new = (old + step - 1) % len(cells) + 1
    return [({old: new, new: old}.get(number, number), way) for number, way in cells]


def remove(cells: Contents, cell: Cell) -> Contents:
    return with_cell(cells, cell, (0, 0))


def renumbered_to_fit(cells: Contents) -> Contents:
    """If a number is too big for a smaller sea, all close ranks and keep their order."""
    numbers = sorted({0, *(number for number, _ in cells)})
    if numbers[-1] <= len(cells):
        return cells
    return [(numbers.index(number), way) for number, way in cells]


def draw_place(ui: Surface, rect: Rect, _: Colour) -> None:
    draw_fish(ui, rect.centre, rect.height * 1.2, 3, 270, effort=None)


class SeaEditing(GridEditing[Sea]):
    starter = new_board(4, {0: (1, 5), 6: (2, 2), 11: (3, 2)})

    def __init__(self) -> None:
        super().__init__(SQUARE)
        bigger, smaller = (self.on_cells(partial(renumber, step)) for step in (1, -1))
        self.tools = (
            Tool(say("teen.tool.place"), ("f",), self.on_cells(place), draw_place, paints=False),
            Tool(say("teen.tool.turn"), ("t",), self.on_cells(turn), icon("restart"), paints=False),
            Tool(say("teen.tool.bigger"), ("+",), bigger, icon("plus"), paints=False),
            Tool(say("teen.tool.smaller"), ("-",), smaller, icon("minus"), paints=False),
            Tool(say("editor.remove"), REMOVING_KEYS, self.on_cells(remove), icon("erase")),
        )

    def picture(self, draft: Rows) -> Sea:
        cells = self.cells(draft)
        fish = {cell: (number, way - 1) for cell, (number, way) in enumerate(cells) if number}
        return new_board(side_of(cells), fish)

    def resized(self, draft: Rows, side: int) -> Rows:
        return self.draft(renumbered_to_fit(self.cells(super().resized(draft, side))))

    def count(self, picture: Sea) -> Figure:
        return Figure(say("editor.fish"), len(picture.fish), theme.INK)


EDITING = SeaEditing()
