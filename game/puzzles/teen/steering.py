"""Choosing a jump: by click, tap or number key."""

from functools import partial

from game.core.message import Message, Words, say
from game.engine.timeline import Moment
from game.puzzles.teen.marks import draw_lane, draw_last_bite_mark
from game.puzzles.teen.story import heading_words
from game.rules.board import Cell
from game.rules.teen import Sea, bite, faces_edge, jumps
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.steering import Steering, Turn
from game.ui.controls import Control
from game.ui.geometry import around
from game.ui.surface import Surface

DOWN_LEFT, UP_RIGHT = 3, 7


def consequence(sea: Sea, cell: Cell) -> Message:
    fed = bite(sea, cell)
    key = "teen.jump_ends" if faces_edge(fed) else "teen.jump_turns"
    return say(key, fish=sea.grid[cell], heading=heading_words(fed.facing))


class Jumping(Steering[Sea]):
    previewed: Cell | None = None

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Sea]) -> None:
        sea, controls, self.previewed = turn.state, ui.controls, None
        if turn.shown and jumps(sea):
            draw_lane(ui, grid, sea, turn.colour)
        for number, cell in enumerate(jumps(sea), start=1):
            id, name = f"jump-{number}", say("teen.jump", number=number)
            action, about = partial(turn.move, cell), consequence(sea, cell)
            controls.add(
                Control(id, name, grid.square(cell), action, (str(number),), description=about)
            )
            if not turn.shown:
                continue
            if previewed := controls.hovered(id) or controls.held(id) or controls.focus == id:
                self.previewed = cell
            colour = theme.MINT if cell in turn.best else turn.colour
            grid.fill(
                ui,
                cell,
                theme.fade(colour, 0.35 if controls.held(id) else 0.25 if previewed else 0.12),
            )
            grid.outline(ui, cell, colour, 1.8 if previewed or cell in turn.best else 1)

    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[Sea], moment: Moment[Sea]) -> None:
        sea, size = turn.state, min(28, max(17, grid.cell * 0.2))
        for number, cell in enumerate(jumps(sea) if turn.shown else (), start=1):
            corners = grid.rect(cell).inset(size / 2 + min(5, grid.cell * 0.03))
            # Each badge keeps out of a corner that the fish points at.
            heading = sea.headings[sea.grid[cell]]
            right = corners.x if heading == UP_RIGHT else corners.right
            left = corners.right if heading == DOWN_LEFT else corners.x
            ui.box(around((right, corners.y), size), size * 0.28, turn.colour)
            ui.text(str(number), (right, corners.y), size * 0.7, theme.DARK)
            if faces_edge(bite(sea, cell)):
                draw_last_bite_mark(ui, (left, corners.bottom), size)
            if cell in turn.best:
                ui.circle(at := (right, corners.y + size * 1.15), size / 2, theme.MINT)
                ui.sprite("icon-check", at, size * 0.8, theme.DARK)

    def prompt(self, turn: Turn[Sea]) -> tuple[Message, Words]:
        headline = say("teen.your_move", count=len(jumps(turn.state)))
        return headline, "" if self.previewed is None else consequence(turn.state, self.previewed)

    def tip(self, turn: Turn[Sea]) -> Message:
        last_bite = any(faces_edge(bite(turn.state, cell)) for cell in jumps(turn.state))
        return say("teen.how_last_bite" if last_bite else "teen.how")
