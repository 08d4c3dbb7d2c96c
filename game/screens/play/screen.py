"""Playing a level."""

from typing import Any

from game.core.message import say
from game.play.game import Game
from game.play.timeline import Moment
from game.rules.board import Cell
from game.screens.board.grid import Grid
from game.screens.board.view import Figure, Offer, kit_of
from game.screens.options import leafing
from game.screens.play import buttons, captions
from game.screens.play.ending import Award
from game.screens.play.table import THE_MOVE, Table
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.stage import Stage
from game.solvers.plan import Plan
from game.ui import theme
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import button_row


class Play:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self._game = shell, game
        self._table = Table(shell, game)
        self._stage = Stage(shell, game)
        self._steering = kit_of(game.puzzle.kind).steering(game.attempt.board, shell.worker)
        self._award: Award | None = None

    def draw(self, ui: Surface) -> None:
        table, stage = self._table, self._stage
        table.catch_up()
        self._shell.see_through(self._game.record)
        moment = stage.advance(ui, table.timeline)
        tools = [stage.panel_tool("tree", "t")] * stage.view.has_tree + self._steering.tools()
        if ui.roomy or not ui.wide:  # a phone on its side has them under More alone
            tools = leafing(self._shell, self._game) + tools
        layout = stage.open(ui, self._game.entry.subtitle, tools)

        plan, reach = self._advice()
        offer = self._offer(hinted=bool(plan) and table.hint == THE_MOVE)
        grid = self._draw_board(ui, layout.board, moment, offer)
        caption = captions.caption(table, self._steering, offer, plan)
        narration = captions.narration(table, moment)
        ink = theme.LILAC if table.peek else theme.INK
        panels.draw_caption(ui, layout.caption, *(narration if table.narrated else caption), ink)
        if layout.panel:
            self._draw_panel(ui, layout.panel)
        self._draw_buttons(ui, layout.rows)
        stage.draw_scores(ui, layout.scores, grid, moment, reach)
        self._draw_award(ui, layout.board, stage.view.shark_at(grid, moment))
        self._speak(ui, moment, caption, reach)

    def _advice(self) -> tuple[Plan | None, list[Figure]]:
        """The best play from here and its figure, if the player has asked to know it."""
        game = self._game
        if game.attempt.over or not (self._table.hint or self._shell.settings.coaching):
            return None, []
        game.accept_help()
        plan = game.coach.plan(game.attempt.position)
        label = say("stage.reach_found" if plan and not plan.proven else "stage.reach")
        return plan, [Figure(label, plan.result if plan else None, theme.MINT)]

    def _offer(self, hinted: bool = False) -> Offer[Any]:
        table = self._table
        best = self._game.coach.best_moves(table.position) if hinted else []
        colour = theme.LILAC if table.peek else theme.GOLD
        return Offer(table.position.state, self._move, colour, table.settled, best)

    def _move(self, cell: Cell) -> None:
        self._stage.camera.following = True
        self._table.move(cell)

    def _draw_board(self, ui: Surface, rect: Rect, moment: Moment[Any], offer: Offer[Any]) -> Grid:
        camera, steering, timeline = self._stage.camera, self._steering, self._table.timeline
        with self._stage.board(ui, rect, moment) as grid:
            steering.draw_under(ui, grid, offer)
            self._stage.view.draw_moment(ui, grid, moment, numbered=False)
            steering.draw_over(ui, grid, offer, moment)
        if self._table.peek:
            ui.box(rect.inset(-2), 20, theme.LILAC, stroke=3)

        def tap(point: Point, touch: bool) -> None:
            timeline.finish()
            if self._award:
                self._award.toggle()
            elif (cell := grid.cell_at(point)) is not None and not self._game.attempt.over:
                steering.tap(self._offer(), cell, touch)

        def swipe(dx: float, dy: float) -> None:
            steering.drag(self._offer(), dx, dy)

        drag = camera.pan if camera.zoomed else swipe
        ui.controls.area(Area(rect, tap, drag, steering.release, pinch=camera.pinch))
        ui.controls.other_keys(timeline.finish)
        return grid

    def _draw_panel(self, ui: Surface, rect: Rect) -> None:
        attempt = self._game.attempt
        if self._stage.panel == "tree":
            self._stage.tree.draw(ui, rect, attempt.position, attempt.visited, self._table.go_to)
        else:
            note = "" if captions.guidance(self._table) else self._game.entry.note
            view = self._stage.view
            panels.draw_legend(ui, rect, view.legend + view.play_legend, note)

    def _draw_buttons(self, ui: Surface, rows: list[Rect]) -> None:
        shell, table = self._shell, self._table
        auto = buttons.auto_play(shell, table)
        onward = buttons.onward(ui, shell, table) if table.attempt.over else []
        if onward and table.settled:
            button_row(ui, rows[0], [*buttons.history(table), auto])
            button_row(ui, rows[1], onward)
            return
        for spec in onward:  # not shown until the last move has played, but already heard
            for key in spec.keys if spec.enabled else ():
                ui.controls.key(key, spec.action)
        button_row(ui, rows[0], buttons.history(table) + buttons.helpers(table))
        third = rows[1].columns(5, theme.GAP)[2]
        left, speed = rows[1].cut_left(third.right - rows[1].x, theme.GAP)
        row = [auto, *buttons.transport(table)]
        button_row(ui, left, [spec._replace(stacked=True) for spec in row])
        self._stage.draw_speed(ui, speed)

    def _draw_award(self, ui: Surface, board: Rect, shark: Point) -> None:
        grade = self._game.grade()
        if not grade or not self._table.settled or not self._game.attempt.position.depth:
            self._award = None
            return
        if not self._award:
            self._award = Award(grade)
            self._shell.sound(self._award.sound)
        self._award.draw(ui, board, shark)

    def _speak(
        self, ui: Surface, moment: Moment[Any], caption: captions.Caption, reach: list[Figure]
    ) -> None:
        """A listener gets the outcome of a move at once, and single beats only when stepping."""
        timeline, position = self._table.timeline, self._table.position
        if timeline.stepping and not self._table.settled:
            ui.status.append(moment.beat.says)
        else:
            moment = Moment(timeline.beats[-1])
            if position.parent:
                ui.status.append(self._game.puzzle.summary(position.parent.state, position.state))
            ui.status += caption
        ui.status += panels.spoken(self._stage.figures(moment, reach))
        if self._award:
            ui.status.append(say("play.stars", count=self._award.grade.stars))
        ui.reading += self._stage.view.describe(moment.beat.state)
