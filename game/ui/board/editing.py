"""How the boards of one puzzle are edited.

A draft is the lines of numbers that the judge would give, whether or not they are valid yet.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import isqrt
from typing import ClassVar, Generic, NamedTuple

from game.core.message import Message, Words
from game.problems.numbers import Rows
from game.problems.square import Square
from game.rules.board import Cell, State
from game.ui.board.grid import Grid
from game.ui.board.view import Figure, View
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.scroll import Column
from game.ui.surface import Surface

Icon = Callable[[Surface, Rect, Colour], None]
Edit = Callable[[Rows], None]

REMOVING_KEYS = "delete", "backspace", "0"


class Tool(NamedTuple):
    name: Message
    keys: tuple[str, ...]
    apply: Callable[[Rows, Cell], Rows]
    draw: Icon
    paints: bool = True  # dragging applies it to every cell on the way
    carry: Callable[[Rows, Cell, Cell], Rows] | None = None  # it picks up, and then puts down
    how: Words = ""  # if the puzzle's one sentence on editing does not cover it


def icon(name: str) -> Icon:
    return lambda ui, rect, ink: ui.sprite(f"icon-{name}", rect.centre, rect.height - 2, ink)


class EditorPage(ABC, Generic[State]):
    """For what is on no cell. It opens from a button among the tools."""

    slug: ClassVar[str]  # in its address
    keys: ClassVar[tuple[str, ...]]
    name: ClassVar[Message]  # short enough for the button
    title: ClassVar[Message]
    about: ClassVar[Message]

    def __init__(self, picture: State, cell: Cell) -> None:
        """It may start with whatever is under the cursor."""

    @staticmethod
    @abstractmethod
    def draw_icon(ui: Surface, rect: Rect, ink: Colour, picture: State) -> None: ...

    @abstractmethod
    def draw(self, ui: Surface, column: Column, picture: State, edit: Edit) -> None: ...


class Editing(ABC, Generic[State]):
    tools: Sequence[Tool]
    pages: Sequence[type[EditorPage[State]]] = ()
    starter: State  # the board that a new editor holds
    sides: range

    @abstractmethod
    def picture(self, draft: Rows) -> State:
        """A state to draw, even of an invalid board."""

    @abstractmethod
    def resized(self, draft: Rows, side: int) -> Rows: ...

    @abstractmethod
    def cleared(self, draft: Rows) -> Rows: ...

    @abstractmethod
    def count(self, picture: State) -> Figure:
        """How much is on the board."""

    def name_at(self, picture: State, cell: Cell) -> Words:
        """What is in a cell, for a screen reader. Only what has a name can be carried."""
        return ""

    def draw(self, ui: Surface, grid: Grid, picture: State, view: View[State]) -> None:
        """As it looks in play, unless something else helps more to make a good board."""
        view.draw_still(ui, grid, picture)


# For a board that is only a grid: the numbers of each cell, which are all 0 in an empty one.
Contents = list[tuple[int, ...]]


def side_of(cells: Contents) -> int:
    return isqrt(len(cells))


def with_cell(cells: Contents, cell: Cell, numbers: tuple[int, ...]) -> Contents:
    return [*cells[:cell], numbers, *cells[cell + 1 :]]


class GridEditing(Editing[State]):
    def __init__(self, form: Square) -> None:
        self._form, self.sides = form, form.sides

    def cells(self, draft: Rows) -> Contents:
        return self._form.cells(draft)

    def draft(self, cells: Contents) -> Rows:
        return self._form.lines(side_of(cells), [number for cell in cells for number in cell])

    def on_cells(self, edit: Callable[[Contents, Cell], Contents]) -> Callable[[Rows, Cell], Rows]:
        return lambda draft, cell: self.draft(edit(self.cells(draft), cell))

    def resized(self, draft: Rows, side: int) -> Rows:
        """Cropped or padded at the right and the bottom."""
        cells, empty = self.cells(draft), (0,) * self._form.per_cell
        old = side_of(cells)
        return self.draft(
            [
                cells[row * old + column] if row < old and column < old else empty
                for row in range(side)
                for column in range(side)
            ]
        )

    def cleared(self, draft: Rows) -> Rows:
        return self.draft([(0,) * len(cell) for cell in self.cells(draft)])
