"""A board on which a timeline plays, with its header, scoreboard and side panel."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.core.message import Words, say
from game.play.game import Game
from game.play.timeline import SPEEDS, Moment, Timeline
from game.screens import routes
from game.screens.board.camera import Camera
from game.screens.board.grid import Grid, draw_floor, draw_rulers, fitted, in_basin
from game.screens.board.view import Figure, kit_of
from game.screens.chrome import draw_header
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.layout import Layout, arrange
from game.screens.stage.tree import Tree
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, slider

SOUNDS = {"bite": "bite", "meal": "bite", "grow": "grow"}
LOUDEST_SPEED = 4  # any faster, and sounds are only noise
GUTTER = 16
SPEED_NAMES = {0.25: "¼×", 0.5: "½×"}


class Stage:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self._game = shell, game
        self.view = kit_of(game.puzzle.kind).view
        self.camera = Camera()
        self.tree = Tree(game.puzzle)
        self.panel = ""  # "tree" or "code" when asked for

    def advance(self, ui: Surface, timeline: Timeline) -> Moment[Any]:
        speed = self._shell.settings.speed
        rushed = speed >= 1 and not timeline.stepping and not ui.calm
        passed = timeline.advance(ui.elapsed * speed, rushed)
        if speed <= LOUDEST_SPEED:
            for sound in {SOUNDS[beat.name] for beat in passed if beat.name in SOUNDS}:
                self._shell.sound(sound)
        ui.moving |= timeline.moving
        moment = timeline.moment(rushed)
        return moment._replace(progress=1) if ui.calm and moment.progress else moment

    def open(self, ui: Surface, subtitle: Words, tools: Sequence[Button]) -> Layout:
        """Lay the screen out and draw its header."""
        layout, game = arrange(ui, bool(self.panel)), self._game
        zoom = self.camera.tools(fitted(layout.board, game.attempt.board.side))
        more = Button(say("stage.more"), partial(routes.options, self._shell, game), "more")
        draw_header(
            ui, layout.header, self._shell, game.entry.title, subtitle, [*zoom, *tools, more]
        )
        return layout

    def panel_tool(self, name: str, key: str) -> Button:
        def toggle() -> None:
            self.panel = "" if self.panel == name else name

        return Button(say(f"stage.{name}"), toggle, name, (key,), on=self.panel == name)

    @contextmanager
    def board(self, ui: Surface, rect: Rect, moment: Moment[Any]) -> Iterator[Grid]:
        """Draws the floor. What is drawn inside is cut to the basin."""
        side = moment.beat.state.side
        whole = in_basin(ui, rect, side)
        if self.panel == "code":
            whole = fitted(whole.window.cut_top(GUTTER)[1].cut_left(GUTTER)[1], side)
        subject = self.view.shark_at(whole.in_cells(), moment)
        grid = self.camera.look(ui, whole, subject)
        with ui.clip(grid.window if self.camera.zoomed else rect):
            draw_floor(ui, grid)
            yield grid
        if self.panel == "code":
            draw_rulers(ui, grid, GUTTER)

    def figures(self, moment: Moment[Any], extra: Sequence[Figure] = ()) -> list[Figure]:
        coach = self._game.coach
        before, after = self.view.figures(moment, coach.answer())
        return [*before, *extra, panels.best_figure(coach.par()), *after]

    def draw_scores(
        self, ui: Surface, rect: Rect, grid: Grid, moment: Moment[Any], extra: Sequence[Figure] = ()
    ) -> None:
        """Call it last, since points fly to it over everything else."""
        figures = self.figures(moment, extra)
        goal = panels.draw_scores(ui, rect, figures)
        if self._game.puzzle.answer_is_best and (best := self._game.coach.answer()):
            panels.draw_meter(ui, rect, (figures[0].value or 0) / best)
        self.view.draw_gain(ui, grid, moment, goal)
        if warning := self._game.take_disagreement():
            self._shell.notices.warn(warning)

    def draw_speed(self, ui: Surface, rect: Rect) -> None:
        speed, last = self._shell.settings.speed, len(SPEEDS) - 1
        notch = min(range(len(SPEEDS)), key=lambda index: abs(SPEEDS[index] - speed))

        def change(share: float) -> None:
            if (chosen := SPEEDS[min(max(round(share * last), 0), last)]) != speed:
                self._shell.change(speed=chosen)

        reads = SPEED_NAMES.get(speed, f"{speed:g}×")
        slider(ui, rect, say("stage.speed"), notch / last, 1 / last, change, reads, captioned=True)
        ui.controls.key("+", partial(change, (notch + 1) / last))
        ui.controls.key("-", partial(change, (notch - 1) / last))
