"""A board on which a timeline plays, with its header, scoreboard and side panel."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from game.boards.stated import stated_warning
from game.core.message import Words, say
from game.engine.session import Session
from game.engine.timeline import Moment
from game.puzzles import PUZZLES
from game.rules.board import Board
from game.screens import addresses
from game.screens.chrome import draw_header
from game.screens.listing import Listing
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.layout import Layout, arrange
from game.screens.stage.tree import Tree
from game.ui.board.camera import Camera
from game.ui.board.grid import Grid, draw_floor, draw_rulers, fitted, in_basin
from game.ui.board.view import Figure
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button

GUTTER = 16


class Stage:
    def __init__(self, shell: Shell, listed: Listing, session: Session) -> None:
        self._shell, self._listed, self._session = shell, listed, session
        self.view = PUZZLES[session.board.kind].view
        self.camera = Camera()
        self.tree = Tree(session.puzzle)
        self.panel = ""  # "tree" or "code" when asked for

    def update(self) -> None:
        coach, listed = self._session.coach, self._listed
        self._shell.worker.run(coach.par, coach.answer)
        if (answer := coach.answer.result) is not None:
            number = 1 if listed.in_campaign else listed.number
            if warning := stated_warning(listed.level, number, answer):
                self._shell.notices.warn_once(warning)

    def open(self, ui: Surface, subtitle: Words, tools: Sequence[Button]) -> Layout:
        """Lay the screen out and draw its header."""
        shell, listed, layout = self._shell, self._listed, arrange(ui, bool(self.panel))
        zoom = self.camera.tools(fitted(layout.board, self._session.board.side))
        options = partial(shell.navigation.open, addresses.under(listed.address, addresses.MORE))
        more = Button(say("stage.more"), options, "more")
        draw_header(ui, layout.header, shell, listed.title, subtitle, [*zoom, *tools, more])
        return layout

    def panel_tool(self, name: str, key: str) -> Button:
        def toggle() -> None:
            self.panel = "" if self.panel == name else name

        return Button(say(f"stage.{name}"), toggle, name, (key,), on=self.panel == name)

    @contextmanager
    def board(self, ui: Surface, rect: Rect, moment: Moment[Board]) -> Iterator[Grid]:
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

    def figures(self, moment: Moment[Board], extra: Sequence[Figure] = ()) -> list[Figure]:
        coach = self._session.coach
        before, after = self.view.figures(moment, coach.answer.result)
        return [*before, *extra, panels.best_figure(coach.par.result), *after]

    def draw_scores(
        self,
        ui: Surface,
        rect: Rect,
        grid: Grid,
        moment: Moment[Board],
        extra: Sequence[Figure] = (),
    ) -> None:
        """Call it last, since points fly to it over everything else."""
        figures = self.figures(moment, extra)
        goal = panels.draw_scores(ui, rect, figures)
        puzzle, par = self._session.puzzle, self._session.coach.par.result
        if puzzle.answer_is_best and par and figures[0].value is not None:
            start = puzzle.result(self._session.board)
            panels.draw_meter(ui, rect, (figures[0].value - start) / (par.result - start or 1))
        self.view.draw_gain(ui, grid, moment, goal)
