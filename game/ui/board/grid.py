"""Where a board's cells are on screen."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

from game.rules.board import Cell
from game.ui import theme
from game.ui.geometry import Rect, around
from game.ui.ops import Colour, Point
from game.ui.surface import Surface

TILE = 5  # cells along one side of a cached tile


class Grid(NamedTuple):
    side: int
    cell: float  # the length of one
    x: float
    y: float
    window: Rect  # the part of the screen that shows it

    @property
    def radius(self) -> float:
        return min(14, self.cell * 0.16)

    @property
    def whole(self) -> Rect:
        return Rect(self.x, self.y, self.cell * self.side, self.cell * self.side)

    def moved(self, dx: float, dy: float) -> "Grid":
        return Grid(self.side, self.cell, self.x + dx, self.y + dy, self.window.moved(dx, dy))

    def in_cells(self) -> "Grid":
        """The same board measured in cells, from its own corner."""
        return self._replace(cell=1, x=0, y=0)

    def centre(self, cell: Cell) -> Point:
        row, column = divmod(cell, self.side)
        return self.x + (column + 0.5) * self.cell, self.y + (row + 0.5) * self.cell

    def square(self, cell: Cell) -> Rect:
        return around(self.centre(cell), self.cell)

    def rect(self, cell: Cell) -> Rect:
        """The cell's square, less the gutter between cells."""
        return self.square(cell).inset(min(3.5, max(0.5, self.cell * 0.035)))

    def cell_at(self, point: Point | None) -> Cell | None:
        if not point or not self.window.holds(point):
            return None
        column, row = floor((point[0] - self.x) / self.cell), floor((point[1] - self.y) / self.cell)
        return (
            row * self.side + column if 0 <= row < self.side and 0 <= column < self.side else None
        )

    def fill(self, ui: Surface, cell: Cell, colour: Colour) -> None:
        ui.box(self.rect(cell), self.radius, colour)

    def outline(self, ui: Surface, cell: Cell, colour: Colour, weight: float = 1) -> None:
        stroke = min(2.5, max(1.25, self.cell * 0.04)) * weight
        ui.box(self.rect(cell), self.radius, colour, stroke)


def fitted(rect: Rect, side: int) -> Grid:
    """The whole board in the middle of `rect`, on whole units so that its edges are crisp."""
    room = min(rect.width, rect.height)
    cell = max(1, room // side if room >= 12 * side else room / side)
    x, y, _, _ = around(rect.centre, cell * side)
    return Grid(side, cell, round(x), round(y), rect)


def draw_basin(ui: Surface, rect: Rect) -> None:
    ui.box(rect, min(18, rect.width * 0.07), theme.BASIN)


def fitted_to_basin(rect: Rect, side: int) -> Grid:
    return fitted(rect.inset(min(5, rect.width * 0.012)), side)


def in_basin(ui: Surface, rect: Rect, side: int) -> Grid:
    draw_basin(ui, rect)
    return fitted_to_basin(rect, side)


class Tile(NamedTuple):
    cells: tuple[Cell, ...]
    mask: int  # the same cells, one bit each


@cache
def tiles(side: int) -> list[Tile]:
    def spans() -> Iterator[range]:
        return (range(start, min(start + TILE, side)) for start in range(0, side, TILE))

    blocks = (
        tuple(row * side + column for row in rows for column in columns)
        for rows in spans()
        for columns in spans()
    )
    return [Tile(cells, sum(1 << cell for cell in cells)) for cells in blocks]


@lru_cache(maxsize=4)
def tiles_in_view(grid: Grid) -> list[tuple[Tile, Rect]]:
    found = []
    for tile in tiles(grid.side):
        first, last = grid.square(tile.cells[0]), grid.square(tile.cells[-1])
        size = round(last.right - first.x, 2), round(last.bottom - first.y, 2)
        rect = Rect(first.x, first.y, *size)
        if (seen := rect.within(grid.window)).width and seen.height:
            found.append((tile, rect))
    return found


def draw_tiled(
    ui: Surface, grid: Grid, content: Callable[[Tile], Hashable], draw: Callable[[Grid, Cell], None]
) -> None:
    """Cells in cached tiles, so that a change on a big board redraws only its neighbourhood.

    `content` describes all that a tile shows, or is None where it shows nothing.
    """
    for tile, rect in tiles_in_view(grid):
        if (shown := content(tile)) is None:
            continue

        def draw_tile(place: Rect, tile: Tile = tile, rect: Rect = rect) -> None:
            local = grid.moved(place.x - rect.x, place.y - rect.y)
            for cell in tile.cells:
                draw(local, cell)

        ui.layer((shown, grid.cell), rect, draw_tile)


def draw_floor(ui: Surface, grid: Grid) -> None:
    draw_tiled(ui, grid, lambda _: "floor", lambda local, cell: local.fill(ui, cell, theme.CELL))


def draw_rulers(ui: Surface, grid: Grid, gutter: float) -> None:
    """Row and column numbers from 0, in the gutter above and left of the window."""
    window, every = grid.window, 1 if grid.cell >= gutter else 5
    above = Rect(window.x, window.y - gutter, window.width, gutter)
    beside = Rect(window.x - gutter, window.y, gutter, window.height)
    for axis, strip in enumerate((above, beside)):
        start = (grid.x, grid.y)[axis] - strip[axis] + grid.cell / 2

        def draw(local: Rect, axis: int = axis, start: float = start) -> None:
            for index in range(0, grid.side, every):
                along = start + index * grid.cell
                at = (gutter / 2, along) if axis else (along, gutter / 2)
                if local.inset(4).holds(at):
                    ui.text(str(index), at, gutter * 0.75, theme.MUTED)

        ui.layer(("ruler", round(start), grid.cell, grid.side), strip, draw)
