"""A classroom of fish. Each weighs up the free seats, and swims to the best."""

from functools import lru_cache

from game.engine.timeline import Moment
from game.rules.board import Cell
from game.rules.seats import FREE, Classroom, Student, free_seats, points
from game.ui import theme
from game.ui.board.creatures import draw_badge, draw_fish
from game.ui.board.grid import Grid, draw_tiled
from game.ui.board.view import View
from game.ui.motion import between, ease, slide
from game.ui.ops import Point
from game.ui.surface import Surface

SMALLEST_COUNTS = 26  # of a cell in which two counts can be read

rated = lru_cache(maxsize=2)(free_seats)


def draw_student(ui: Surface, grid: Grid, at: Point, number: int, effort: float | None) -> None:
    draw_fish(ui, at, grid.cell * 0.86, number, 0, effort)
    draw_badge(ui, at, max(6, grid.cell * (0.25 if number > 99 else 0.19)), str(number))


def draw_counts(
    ui: Surface, grid: Grid, room: Classroom, student: Student, progress: float
) -> None:
    """First the liked neighbours, then the free ones. Each leaves fewer seats in the running."""
    seats, size = rated(room, student), min(theme.TITLE, grid.cell * 0.32)
    compared = 1 + (progress > 0.45)
    for seat in seats:
        running, (x, y) = seat[:compared] == seats[0][:compared], grid.centre(seat.cell)
        if running:
            grid.fill(ui, seat.cell, theme.fade(theme.GOLD, 0.25))
        if grid.cell >= SMALLEST_COUNTS:
            for row, (art, count) in enumerate(
                (("mark-heart", seat.liked), ("mark-square", seat.free))[:compared]
            ):
                colour = (theme.CORAL, theme.MINT)[row] if running else theme.MUTED
                ui.sprite(art, (x - size * 0.5, y + size * 1.15 * (row - 0.5)), size * 0.8, colour)
                ui.text(str(count), (x + size * 0.45, y + size * 1.15 * (row - 0.5)), size, colour)
    for cell in (cell for cell, number in enumerate(room.seats) if number in student.likes):
        grid.outline(ui, cell, theme.CORAL, 1.4)
        corner = grid.rect(cell).inset(size * 0.5)
        ui.sprite("mark-heart", (corner.right, corner.y), size, theme.CORAL)


class SeatsView(View[Classroom]):
    key_moment = "look", 1

    def draw_still(self, ui: Surface, grid: Grid, state: Classroom) -> None:
        for cell in range(state.side**2):
            self._draw_seat(ui, grid, state, cell)

    def _draw_seat(self, ui: Surface, grid: Grid, room: Classroom, cell: Cell) -> None:
        if room.seats[cell] != FREE:
            draw_student(ui, grid, grid.centre(cell), room.seats[cell], effort=None)

    def draw_moment(
        self, ui: Surface, grid: Grid, moment: Moment[Classroom], numbered: bool
    ) -> None:
        beat, progress = moment.beat, moment.progress
        room = self.before(moment)
        draw_tiled(
            ui,
            grid,
            lambda tile: ("students", *(room.seats[cell] for cell in tile.cells)),
            lambda local, cell: self._draw_seat(ui, local, room, cell),
        )
        if beat.name == "score":
            self._draw_points(ui, grid, room, progress)
            return
        student = room.students[len(room.seats) - room.seats.count(FREE)]
        draw_counts(ui, grid, room, student, progress if beat.name == "look" else 1)
        for mark in beat.marks:
            seat, swum = grid.centre(mark.cell), ease(between(progress, 0, 0.6))
            grid.fill(ui, mark.cell, theme.fade(theme.SOLID_PANEL, swum))
            grid.outline(ui, mark.cell, theme.GOLD, 1.6)
            door = seat[0], grid.window.bottom - grid.cell / 2
            draw_student(ui, grid, slide(door, seat, swum), student.number, effort=1 - swum)

    def _draw_points(self, ui: Surface, grid: Grid, room: Classroom, progress: float) -> None:
        size = min(theme.BODY, grid.cell * 0.3)
        for cell, earned in points(room) if grid.cell >= SMALLEST_COUNTS else ():
            if cell < progress * len(room.seats):
                tag = grid.rect(cell).cut_bottom(size + 4)[0].centred(size * 3, size + 4)
                ui.box(tag, size, theme.GOLD if earned else theme.MUTED)
                ui.text(str(earned), tag.centre, size, theme.DARK)


VIEW = SeatsView()
