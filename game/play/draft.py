"""A board being edited, which need not be a valid one yet."""

from math import isqrt

from game.boards.format import format_of, grid_formats
from game.rules.board import Board, Cell

# For each cell, the numbers that a level file has for it. They are all 0 in an empty cell.
Contents = tuple[tuple[int, ...], ...]


def side_of(cells: Contents) -> int:
    return isqrt(len(cells))


def with_cell(cells: Contents, cell: Cell, numbers: tuple[int, ...]) -> Contents:
    return (*cells[:cell], numbers, *cells[cell + 1 :])


class Draft:
    def __init__(self, board: Board) -> None:
        self.format = next(it for it in grid_formats() if it is format_of(board.kind))
        numbers = [number for row in self.format.rows(board) for number in row]
        step = self.format.per_cell
        self.cells: Contents = tuple(
            tuple(numbers[n : n + step]) for n in range(0, len(numbers), step)
        )
        self.earlier: list[Contents] = []
        self.undone: list[Contents] = []

    @property
    def side(self) -> int:
        return side_of(self.cells)

    def board(self) -> Board:
        """Raises a `GameError` that says what is missing."""
        rows = (
            self.cells[start : start + self.side] for start in range(0, self.side**2, self.side)
        )
        return self.format.build([[number for cell in row for number in cell] for row in rows])

    def resized(self, side: int) -> Contents:
        """The cells cropped or padded at the right and the bottom."""
        empty, old = (0,) * self.format.per_cell, self.side
        return tuple(
            self.cells[row * old + column] if row < old and column < old else empty
            for row in range(side)
            for column in range(side)
        )

    def cleared(self) -> Contents:
        return ((0,) * self.format.per_cell,) * len(self.cells)

    def change(self, cells: Contents) -> None:
        if cells != self.cells:
            self.earlier.append(self.cells)
            self.cells, self.undone = cells, []

    def undo(self) -> None:
        self.undone.append(self.cells)
        self.cells = self.earlier.pop()

    def redo(self) -> None:
        self.earlier.append(self.cells)
        self.cells = self.undone.pop()
