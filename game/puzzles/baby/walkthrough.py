"""A breadth-first search, drawn: its cells on the board, and its queue."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees
from string import ascii_uppercase

from game.core.message import Argument, Message, say
from game.core.work import Work
from game.engine.walkthrough import Part
from game.problems.baby.cases import aquarium
from game.puzzles.baby import algorithm
from game.puzzles.baby.algorithm import Search
from game.rules.baby import Aquarium
from game.rules.board import Cell
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish, draw_shark
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_arrow, draw_cross
from game.ui.board.walkthrough import Walkthrough, draw_title, point
from game.ui.geometry import Rect, around
from game.ui.motion import ease_out, slide
from game.ui.ops import Point
from game.ui.surface import Surface

ROOMY, LEGIBLE = 40, 11  # cells that have room for a fish, and for a digit
MOST_SPOKEN = 6  # entries of the queue


def letter(index: int) -> str:
    """It ties an entry of the queue to its cell, and cannot be taken for a distance."""
    return ascii_uppercase[index % len(ascii_uppercase)]


def corner(grid: Grid, cell: Cell, across: int, down: int) -> Point:
    x, y = grid.centre(cell)
    return x + across * grid.cell * 0.29, y + down * grid.cell * 0.29


def draw_cells(ui: Surface, grid: Grid, now: Search) -> None:
    """An unseen cell is bare, a waiting one framed and lettered, and a finished one filled."""
    order = {cell: index for index, cell in enumerate(now.tables.joined[: now.added])}
    for cell, fish in enumerate(now.tank.grid):
        index, is_wall = order.get(cell), fish > now.tank.size
        finished = index is not None and index < now.taken
        grid.fill(ui, cell, theme.WALL if is_wall else theme.VISITED if finished else theme.CELL)
        if index is not None and not finished:
            grid.outline(ui, cell, theme.GOLD, 1.6)
        if grid.cell >= ROOMY:
            draw_roomy_cell(ui, grid, now, cell, fish, index)
        elif grid.cell >= LEGIBLE and (fish or index is not None):
            text = str(fish or "") if index is None else letter(index)
            text = str(now.tables.dist[cell]) if finished else text
            unseen = theme.CORAL if fish < now.tank.size else theme.MUTED
            colour = unseen if index is None else theme.INK if finished else theme.GOLD
            ui.text(text, grid.centre(cell), grid.cell * (0.62 - 0.08 * len(text)), colour)
    for cell in order if grid.cell >= LEGIBLE else ():
        if cell in now.tables.parent:
            draw_parent(ui, grid, cell, now.tables.parent[cell])


def draw_roomy_cell(
    ui: Surface, grid: Grid, now: Search, cell: Cell, fish: int, index: int | None
) -> None:
    at, size = grid.centre(cell), grid.cell
    if fish:
        colour = "#ffc94dff" if fish < now.tank.size else "#8fa9baff"
        draw_fish(ui, at, size * 0.6, 0, 90, effort=None, colour=colour)
        draw_badge(ui, at, size * 0.14, str(fish))
    if index is None:
        return
    distance = str(now.tables.dist[cell])
    if fish or cell == now.tank.shark:
        ui.text(distance, corner(grid, cell, 1, 1), size * 0.26, font="display")
    else:
        ui.text(distance, at, size * 0.42, font="display")
    if index >= now.taken:
        draw_letter(ui, around(corner(grid, cell, -1, -1), size * 0.28), index)


def draw_letter(ui: Surface, rect: Rect, index: int) -> None:
    ui.box(rect, rect.height * 0.25, theme.GOLD)
    ui.text(letter(index), rect.centre, rect.height * 0.75, theme.DARK)


def draw_parent(ui: Surface, grid: Grid, cell: Cell, parent: Cell) -> None:
    (x, y), (px, py) = start, end = grid.centre(cell), grid.centre(parent)
    angle, size = degrees(atan2(x - px, y - py)), max(6, grid.cell * 0.17)
    ui.sprite("arrowhead", slide(start, end, 0.48), size, theme.INK, angle)


def draw_look(ui: Surface, grid: Grid, now: Search, progress: float) -> None:
    cell = now.tables.joined[now.taken - 1]
    grid.outline(ui, cell, theme.INK, 2)
    if not now.looking:
        return
    (x, y), (down, right) = grid.centre(cell), now.looking
    near, colour = (x + right * grid.cell, y + down * grid.cell), theme.GOLD
    at, radius = slide((x, y), near, 0.3 + 0.2 * ease_out(progress)), max(6, grid.cell * 0.13)
    if (neighbour := grid.cell_at(near)) is not None:
        grid.outline(ui, neighbour, theme.CORAL if now.skipped else colour, 2.4)
    if now.skipped:
        draw_cross(ui, at, radius)
    else:
        ui.circle(at, radius, colour)
        ui.sprite("icon-plus", at, radius * 1.9, theme.DARK)


class BreadthFirst(Walkthrough[Aquarium, Search]):
    sizes = say("learn.cell"), say("learn.ring"), say("learn.meal")
    # Every reason to skip a cell comes early, and the first fish that is met loses the tie.
    lesson, lesson_board = "bfs", aquarium("0402 0901 1000 0050")

    def parts(self, board: Aquarium) -> Work[Sequence[Part[Search]]]:
        return algorithm.parts(board)

    def state(self, picture: Search) -> Aquarium:
        return picture.tank

    def draw_board(self, ui: Surface, grid: Grid, picture: Search, progress: float) -> None:
        tank, local = picture.tank, grid._replace(x=0, y=0)
        content = "search", tank, picture.taken, picture.added
        ui.layer(content, grid.whole, lambda _: draw_cells(ui, local, picture))
        for number, cell in enumerate(picture.food, start=1):
            chosen = picture.path[:1] == (cell,)
            ui.circle(grid.centre(cell), grid.cell * 0.36, theme.CORAL, 5 if chosen else 2)
            if grid.cell >= ROOMY and len(picture.food) > 1:
                at, radius = corner(grid, cell, 1, -1), grid.cell * 0.15
                draw_badge(ui, at, radius, f"#{number}", theme.CORAL, theme.DARK)
        for start, end in pairwise(map(grid.centre, picture.path)):  # clear of the distances
            draw_arrow(ui, grid, slide(start, end, 0.27), slide(start, end, 0.73), theme.CORAL)
        draw_shark(ui, "baby", grid.centre(tank.shark), max(16, grid.cell * 0.62), 90)
        if grid.cell >= ROOMY:
            draw_badge(ui, grid.centre(tank.shark), grid.cell * 0.14, str(tank.size))
        if picture.busy:
            draw_look(ui, grid, picture, progress)

    def draw_memory(self, ui: Surface, rect: Rect, picture: Search, scale: float) -> None:
        tank, queue = picture.tank, picture.queue
        room = draw_title(ui, rect, say("learn.baby.queue"), scale)
        if tall := rect.height > rect.width:
            key, room = room.cut_bottom(4 * 24 * scale**0.5, theme.GAP)
            draw_key(ui, key, scale)
        pitch = 42 * scale**0.5 if tall else 76
        fitting = max(2, int((room.height if tall else room.width) // pitch))
        slots = room.rows(fitting, 5) if tall else room.columns(fitting, 4)
        shown = queue if len(queue) <= fitting else queue[: fitting - 1]
        for index, (cell, slot) in enumerate(zip(shown, slots, strict=False), picture.taken):
            ui.box(slot, 8, theme.CELL)
            ui.box(slot, 8, theme.GOLD, 3 if index == picture.taken else 1)
            badge, words = slot.inset(4).cut_left(
                min(slot.height - 8, 26 * scale if tall else 18), 3
            )
            draw_letter(ui, badge.centred(badge.width, badge.width), index)
            size = theme.LEAD * scale if tall else theme.SMALL
            ui.label(point(tank.side, cell), words, size, font="bold", align="center")
        if not queue or len(shown) < len(queue):
            rest = f"+{len(queue) - len(shown)}" if queue else say("learn.baby.empty")
            ui.label(rest, slots[len(shown)], theme.BODY * scale, theme.MUTED, align="center")

    def memory_words(self, picture: Search) -> Message:
        queue = picture.queue
        cells: list[Argument] = [point(picture.tank.side, it) for it in queue[:MOST_SPOKEN]]
        if not queue:
            return say("learn.baby.queue_empty")
        return say("learn.baby.queue_holds", count=len(queue), cells=cells)


def draw_key(ui: Surface, rect: Rect, scale: float) -> None:
    fills = {"unseen": theme.CELL, "waiting": theme.CELL, "finished": theme.VISITED}
    for (name, fill), row in zip(
        (fills | {"wall": theme.WALL}).items(), rect.rows(4, 3), strict=True
    ):
        sample, words = row.cut_left(row.height, theme.GAP)
        ui.box(sample, 5, fill)
        if name == "waiting":
            ui.box(sample, 5, theme.GOLD, 2.5)
        ui.label(say(f"learn.baby.key.{name}"), words, theme.SMALL * scale, theme.MUTED)


WALKTHROUGH = BreadthFirst()
