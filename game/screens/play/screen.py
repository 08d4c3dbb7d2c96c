"""Playing a level."""

from game.core.message import say
from game.engine.session import Session
from game.engine.timeline import Moment
from game.rules.board import Board, Cell
from game.screens.listing import Listing
from game.screens.options import pack_buttons
from game.screens.play import buttons, captions
from game.screens.play.controller import Controller
from game.screens.play.result import ResultCard
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.stage import Stage
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.steering import Turn
from game.ui.board.view import Figure
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import button_row


class Play(Screen):
    def __init__(self, shell: Shell, listed: Listing, session: Session) -> None:
        self._shell, self._listed, self._session = shell, listed, session
        self._controller = Controller(shell, listed, session)
        self._stage = Stage(shell, listed, session)
        self._steering = self._stage.view.steering(session.board)
        self._result: ResultCard | None = None

    def update(self, seconds: float) -> None:
        self._stage.update()
        self._controller.update(seconds)
        self._steering.update(self._shell.worker)
        grade = self._session.grade if self._controller.settled else None
        if grade != (self._result and self._result.grade):
            self._result = grade and ResultCard(grade)
            if self._result:
                self._shell.sound(self._result.sound)
        if self._result:
            self._result.update(seconds, self._shell.reduced_motion)

    def draw(self, ui: Surface) -> None:
        controller, stage = self._controller, self._stage
        moment, turn, reach = controller.playback.moment(), self._turn(), self._reach()
        ui.moving |= controller.timeline.moving
        tools = [stage.panel_tool("tree", "t")] * stage.view.has_tree + self._steering.tools()
        if ui.roomy or not ui.wide:  # a phone on its side has them under More alone
            tools = pack_buttons(self._shell, self._listed) + tools
        layout = stage.open(ui, self._listed.subtitle, tools)

        grid = self._draw_board(ui, layout.board, moment, turn)
        caption = captions.caption(controller, self._steering, turn)
        shown = captions.narration(controller, moment) if controller.narrated else caption
        panels.draw_caption(
            ui, layout.caption, *shown, theme.LILAC if controller.peek else theme.INK
        )
        if layout.panel:
            self._draw_panel(ui, layout.panel)
        self._draw_buttons(ui, layout.rows)
        stage.draw_scores(ui, layout.scores, grid, moment, reach)
        if self._result:
            self._result.draw(ui, layout.board, stage.view.shark_at(grid, moment))
        self._speak(ui, moment, caption, reach)

    def _reach(self) -> list[Figure]:
        plan = self._controller.plan
        label = say("stage.reach_found" if plan and not plan.proven else "stage.reach")
        figure = Figure(label, plan.result if plan else None, theme.MINT)
        return [figure] if self._controller.advised else []

    def _turn(self) -> Turn[Board]:
        controller = self._controller
        colour = theme.LILAC if controller.peek else theme.GOLD
        state, best = controller.position.state, controller.best_moves
        return Turn(state, self._move, colour, controller.settled, best)

    def _move(self, cell: Cell) -> None:
        self._stage.camera.following = True
        self._controller.move(cell)

    def _draw_board(
        self, ui: Surface, rect: Rect, moment: Moment[Board], turn: Turn[Board]
    ) -> Grid:
        camera, steering, timeline = self._stage.camera, self._steering, self._controller.timeline
        with self._stage.board(ui, rect, moment) as grid:
            steering.draw_under(ui, grid, turn)
            self._stage.view.draw_moment(ui, grid, moment, numbered=False)
            steering.draw_over(ui, grid, turn, moment)
        if self._controller.peek:
            ui.box(rect.inset(-2), 20, theme.LILAC, stroke=3)

        def tap(point: Point, touch: bool) -> None:
            timeline.finish()
            if self._result:
                self._result.toggle()
            elif (cell := grid.cell_at(point)) is not None and not self._session.over:
                steering.tap(self._turn(), cell, touch)

        def swipe(dx: float, dy: float) -> None:
            steering.drag(self._turn(), dx, dy)

        drag = camera.pan if camera.zoomed else swipe
        ui.controls.area(Area(rect, tap, drag, steering.release, pinch=camera.pinch))
        ui.controls.other_keys(timeline.finish)
        return grid

    def _draw_panel(self, ui: Surface, rect: Rect) -> None:
        session = self._session
        if self._stage.panel == "tree":
            self._stage.tree.draw(
                ui, rect, session.position, len(session.positions), 0, self._controller.go_to
            )
        else:
            note = "" if captions.guidance(self._controller) else self._listed.note
            view = self._stage.view
            panels.draw_legend(ui, rect, view.legend + view.play_legend, note)

    def _draw_buttons(self, ui: Surface, rows: list[Rect]) -> None:
        shell, controller = self._shell, self._controller
        auto = buttons.auto_play(shell)
        onward = buttons.onward(ui, shell, controller) if controller.session.over else []
        if onward and controller.settled:
            button_row(ui, rows[0], [*buttons.history(controller), auto])
            button_row(ui, rows[1], onward)
            return
        for spec in onward:  # not shown until the last move has played, but already heard
            for key in spec.keys if spec.enabled else ():
                ui.controls.key(key, spec.action)
        button_row(ui, rows[0], buttons.history(controller) + buttons.helpers(controller))
        third = rows[1].columns(5, theme.GAP)[2]
        left, speed = rows[1].cut_left(third.right - rows[1].x, theme.GAP)
        row = [auto, *buttons.transport(controller)]
        button_row(ui, left, [spec._replace(stacked=True) for spec in row])
        controller.playback.draw_speed(ui, speed)

    def _speak(
        self, ui: Surface, moment: Moment[Board], caption: captions.Caption, reach: list[Figure]
    ) -> None:
        """A listener gets the outcome of a move at once, and single beats only when stepping."""
        timeline, position = self._controller.timeline, self._controller.position
        if timeline.stepping and not self._controller.settled:
            ui.status.append(moment.beat.says)
        else:
            moment = Moment(timeline.beats[-1])
            if position.parent:
                ui.status.append(
                    self._session.puzzle.summary(position.parent.state, position.state)
                )
            ui.status += caption
        ui.status += panels.spoken(self._stage.figures(moment, reach))
        if self._result:
            ui.status.append(say("play.stars", count=self._result.grade.stars))
        ui.reading += self._stage.view.describe(moment.beat.state)
