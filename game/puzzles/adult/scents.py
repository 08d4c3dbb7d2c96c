"""Scent: a tint that fades, with a pip or a number for the seconds that it has left."""

from math import ceil
from typing import NamedTuple

from game.puzzles.adult.cache import ReefCache
from game.puzzles.adult.looks import CROWD, SHAPES, draw_token, has_room_for_fins, look_of
from game.rules.adult import Reef
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.grid import TILE, Grid, Tile, draw_tiled, tiles, tiles_in_view
from game.ui.geometry import Rect
from game.ui.motion import mix, slide
from game.ui.ops import Colour, Point
from game.ui.surface import Surface

LIVELY = 64  # up to this many scents fade smoothly. More are kept in tiles.
SHADES = 3
DIGIT, FIGURES = 7, 11  # the width of one, and their size


# Where each number of pips lies, in pitches from the middle of the cell.
PIPS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, 0),),
    ((-0.5, 0), (0.5, 0)),
    ((-1, 0), (0, 0), (1, 0)),
    ((-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)),
    ((-1, -0.5), (0, -0.5), (-0.5, 0.5), (0.5, 0.5), (1, -0.5)),
    ((-1, -0.5), (0, -0.5), (-1, 0.5), (0, 0.5), (1, -0.5), (1, 0.5)),
)


def tint(owner: int, strength: float) -> Colour:
    return theme.fade(f"{look_of(owner).colour[:7]}6c", strength)


def draw_tint(ui: Surface, grid: Grid, cell: Cell, owner: int, strength: float) -> None:
    grid.fill(ui, cell, tint(owner, strength))


def strength_of(left: float, scent_seconds: int) -> float:
    return min(1, left) * (0.25 + 0.65 * min(1, left / scent_seconds))


def draw_pips(ui: Surface, grid: Grid, cell: Cell, owner: int, left: float) -> None:
    """Between two seconds, the last pip shrinks away and the others close up."""
    (x, y), look, count = grid.centre(cell), look_of(owner), ceil(left)
    fading, pitch, size = count - left, grid.cell * 0.25, max(7, grid.cell * 0.2)
    for index, offset in enumerate(PIPS[count]):
        last = index == count - 1
        dx, dy = offset if last else slide(offset, PIPS[count - 1][index], fading)
        zoom = round(4 - 4 * fading) / 4 if last else 1
        ui.sprite(look.shape, (x + dx * pitch, y + dy * pitch), size, look.colour, zoom=zoom)


def draw_time(ui: Surface, grid: Grid, reef: Reef, cell: Cell, left: float, numbered: bool) -> None:
    """Where shapes repeat or there are no pips, a corner has the owner's badge."""
    owner, counted = reef.owners[cell], numbered or max(reef.scent_seconds - 1, left) >= len(PIPS)
    (x, y), length = grid.centre(cell), grid.cell
    badged = counted or len(reef.preferences) > len(SHAPES) + 1
    if counted:
        height = length * (0.36 if left < 100 else 0.3)
        ui.text(str(ceil(left)), (x, y + length * 0.08), max(11, height), theme.INK, "display")
    else:
        draw_pips(ui, grid._replace(y=grid.y + length * 0.12 * badged), cell, owner, left)
    if badged:
        size = min(32, length * 0.32)
        reach = length * 0.45 - size / 2
        draw_token(ui, (x - reach, y - reach), size, owner)


def draw_scents(
    ui: Surface,
    grid: Grid,
    before: Reef,
    reef: Reef,
    share: float = 1,
    numbered: bool = False,
    hurried: bool = False,
) -> None:
    """Part of the way from one second's scents to the next's. A shark hides its own cell's time."""
    roomy = has_room_for_fins(grid)
    cells = [at for at, it in enumerate(reef.gone_at) if it > before.seconds] if roomy else []
    if not roomy or (hurried and len(cells) > LIVELY):
        draw_small(ui, grid, before, reef, share, timed=not hurried)
        return
    covered = {shark.cell for shark in reef.sharks}
    if len(cells) > LIVELY:
        draw_many(ui, grid, reef, covered, numbered)
        return
    for cell in cells:
        old, owner, left = before.time_left(cell), reef.owners[cell], reef.time_left(cell)
        same = old and before.owners[cell] == owner
        now = mix(old, left, share) if same else left
        draw_tint(
            ui, grid, cell, owner, strength_of(now, reef.scent_seconds) * (1 if same else share)
        )
        if cell not in covered and (left or (now and not numbered)):
            draw_time(ui, grid, reef, cell, min(now, max(left, len(PIPS) - 1)), numbered)


def draw_many(ui: Surface, grid: Grid, reef: Reef, covered: set[Cell], numbered: bool) -> None:
    def content(tile: Tile) -> tuple[object, ...]:
        shown = ((reef.owners[it], reef.time_left(it), it in covered) for it in tile.cells)
        return "scents", numbered, reef.scent_seconds, len(reef.preferences), *shown

    def draw(local: Grid, cell: Cell) -> None:
        if left := reef.time_left(cell):
            owner = reef.owners[cell]
            draw_tint(ui, local, cell, owner, strength_of(left, reef.scent_seconds))
            if cell not in covered:
                draw_time(ui, local, reef, cell, left, numbered)

    draw_tiled(ui, grid, content, draw)


class TileContent(NamedTuple):
    """What one tile shows, cell by cell."""

    tints: tuple[tuple[int, int] | None, ...]  # the owner, and the shade
    times: tuple[int, ...]  # 0 where there is none to show


@ReefCache
def tile_contents(reef: Reef, longest: int) -> dict[int, TileContent]:
    """By the tile's first cell. With no times to show, tints do not fade either."""
    lefts = [gone_at - reef.seconds for gone_at in reef.gone_at]
    per_second = SHADES / reef.scent_seconds if longest else SHADES
    tints = [
        (owner, min(SHADES, ceil(left * per_second))) if left > 0 else None
        for owner, left in zip(reef.owners, lefts, strict=True)
    ]
    times = [left if 0 < left <= longest else 0 for left in lefts]
    for shark in reef.sharks:
        times[shark.cell] = 0
    return {
        cells[0]: TileContent(
            tuple(map(tints.__getitem__, cells)), tuple(map(times.__getitem__, cells))
        )
        for cells, _ in tiles(reef.side)
    }


def draw_small(
    ui: Surface, grid: Grid, before: Reef, reef: Reef, share: float, timed: bool
) -> None:
    """For small cells, or a hurry. Tints seldom change and times always do, so each has tiles.

    A time that is too long for its cell is left out.
    A crowd's tiles change one by one during the second: all at once would cost a frame.
    """
    length, in_view = grid.cell, list(tiles_in_view(grid))
    longest = 10 ** int(min(4, max(0, length - 3) / DIGIT)) - 1 if timed else 0
    changed = len(in_view) * (share if timed and len(before.sharks) > CROWD else 1)
    for index, (tile, rect) in enumerate(in_view):
        tints, times = content = tile_contents(reef if index < changed else before, longest)[
            tile.cells[0]
        ]

        def draw_tints(local: Rect, content: TileContent = content) -> None:
            for at, tint in zip(centres(local, length), content.tints, strict=False):
                if tint:
                    look = look_of(tint[0])
                    ui.sprite(look.scent, at, length, look.colour, alpha=0.25 + tint[1] / 4)

        def draw_times(local: Rect, content: TileContent = content) -> None:
            for (x, y), time in zip(centres(local, length), content.times, strict=False):
                if time:
                    ui.text(str(time), (x, y + length * 0.12), FIGURES, theme.INK)

        if any(tints):
            ui.layer(("tints", length, tints), rect, draw_tints)
        if any(times):
            ui.layer(("times", length, times), rect, draw_times)


def centres(tile: Rect, length: float) -> list[Point]:
    steps = [(index + 0.5) * length for index in range(TILE)]
    return [(x, y) for y in steps if y < tile.height for x in steps if x < tile.width]
