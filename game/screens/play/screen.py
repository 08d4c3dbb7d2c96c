"""Playing a level."""

from typing import Any

from game.core.message import Message, Words, say
from game.play.game import Game
from game.play.grade import Grade
from game.play.peek import DEPTH
from game.play.timeline import Moment
from game.screens.board.grid import Grid
from game.screens.board.view import Figure, Offer, kit_of
from game.screens.options import leafing
from game.screens.play import buttons, ending
from game.screens.play.table import NUDGE, THE_MOVE, Table
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.layout import Layout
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
        self._steering = kit_of(game.puzzle.kind).steering(game, shell.worker)
        self._award: tuple[Grade, float] | None = None  # with its age
        self._award_put_away = False  # a tap on the board does that, to see what is under it

    def draw(self, ui: Surface) -> None:
        table, stage = self._table, self._stage
        table.catch_up()
        moment = stage.advance(ui, table.timeline)
        tools = [stage.panel_tool("tree", "t")] * stage.view.has_tree + self._steering.tools()
        if ui.roomy or not ui.wide:  # a phone on its side has them under More alone
            tools = leafing(self._shell, self._game) + tools
        layout = stage.open(ui, self._game.entry.subtitle, tools)

        plan, grade = self._advice(), self._grade(ui)
        offer = self._offer(hinted=bool(plan) and table.hint == THE_MOVE)
        with stage.board(ui, layout.board, moment) as grid:
            self._steering.draw_under(ui, grid, offer)
            stage.view.draw_moment(ui, grid, moment, numbered=False)
            self._steering.draw_over(ui, grid, offer, moment)
        self._take_gestures(ui, layout.board, grid)
        if table.peek:
            ui.box(layout.board.inset(-2), 20, theme.LILAC, stroke=3)

        headline, detail = self._caption(offer, plan, grade)
        ink = theme.LILAC if table.peek else theme.INK
        if table.narrated:
            panels.draw_caption(
                ui, layout.caption, moment.says, moment.beat.detail or self._note(), ink
            )
        else:
            panels.draw_caption(ui, layout.caption, headline, detail, ink)
        self._draw_panel(ui, layout)
        self._draw_buttons(ui, layout.rows, grade)
        reach = self._reach(plan)
        stage.draw_scores(ui, layout.scores, grid, moment, reach)
        if self._award and not self._award_put_away:
            ending.draw_award(ui, layout.board, stage.view.shark_at(grid, moment), *self._award)
        self._speak(ui, moment, [headline, detail], reach)

    # What the game is like now

    def _advice(self) -> Plan | None:
        """The best play from here, if the player has asked to know it."""
        game, table = self._game, self._table
        if game.attempt.over or not (table.hint or self._shell.settings.coaching):
            return None
        game.accept_help()
        return game.coach.plan(game.attempt.position)

    def _reach(self, plan: Plan | None) -> list[Figure]:
        if self._game.attempt.over or not (self._table.hint or self._shell.settings.coaching):
            return []
        label = say("stage.reach_found" if plan and not plan.proven else "stage.reach")
        return [Figure(label, plan.result if plan else None, theme.MINT)]

    def _grade(self, ui: Surface) -> Grade | None:
        """The grade, once the last move has played out. The award keeps the one first given."""
        grade = self._game.grade()
        if not grade or not self._table.settled or not self._game.attempt.position.depth:
            self._award, self._award_put_away = None, False
            return None
        if not self._award:
            self._shell.sound(ending.SOUNDS[grade.stars])
        grade, age = self._award or (grade, 0)
        self._award = grade, age + ui.elapsed
        return grade

    def _offer(self, hinted: bool = False) -> Offer[Any]:
        table = self._table
        best = self._game.coach.best_moves(table.position) if hinted else []
        colour = theme.LILAC if table.peek else theme.GOLD
        return Offer(table.position.state, self._move, colour, table.settled, best)

    def _move(self, cell: int) -> None:
        self._stage.camera.following = True
        self._table.move(cell)

    def _note(self) -> Words:
        return "" if self._game.attempt.position.depth else self._game.entry.note

    def _caption(
        self, offer: Offer[Any], plan: Plan | None, grade: Grade | None
    ) -> tuple[Words, Words]:
        table, game = self._table, self._game
        rest = table.timeline.beats[-1].says
        if table.peek:
            return self._peek_caption(offer, rest)
        if game.attempt.over:
            if not game.attempt.position.depth:
                return say("play.no_moves"), rest
            return ending.verdict(game, grade) if grade else say("play.over"), rest
        headline, eyed = self._steering.prompt(offer)
        if table.hint and not plan:
            return say("stage.thinking"), eyed
        if plan and table.hint == NUDGE:
            return game.puzzle.nudge(offer.state, plan), eyed or say("play.hint_again")
        if plan and table.hint == THE_MOVE:
            key = "play.best_moves" if plan.proven else "play.best_found_move"
            return say(key, count=len(offer.best)), eyed
        return headline, eyed or self._note() or say(f"{game.puzzle.kind}.how")

    def _peek_caption(self, offer: Offer[Any], rest: Message) -> tuple[Words, Words]:
        peek, eyed = self._table.peek, self._steering.prompt(offer)[1]
        if not peek or not peek.moves:
            return say("play.peek_start"), eyed or say("play.peek_free")
        headline = say("play.peeking", meals=min(peek.meals, DEPTH), most=DEPTH, says=rest)
        ended = peek.spent or self._game.puzzle.is_over(offer.state)
        return headline, self._table.refusal or eyed or say(
            "play.peek_end" if ended else "play.peek_on"
        )

    # Drawing and input

    def _take_gestures(self, ui: Surface, rect: Rect, grid: Grid) -> None:
        camera, steering = self._stage.camera, self._steering

        def tap(point: Point, touch: bool) -> None:
            self._table.timeline.finish()
            self._award_put_away = bool(self._award) and not self._award_put_away
            if (cell := grid.cell_at(point)) is not None and not self._game.attempt.over:
                steering.tap(self._offer(), cell, touch)

        def swipe(dx: float, dy: float) -> None:
            steering.drag(self._offer(), dx, dy)

        drag = camera.pan if camera.zoomed else swipe
        ui.controls.area(Area(rect, tap, drag, steering.release, pinch=camera.pinch))

    def _draw_panel(self, ui: Surface, layout: Layout) -> None:
        if layout.panel and self._stage.panel == "tree":
            position = self._game.attempt.position
            self._stage.tree.draw(ui, layout.panel, position, visit=self._table.go_to)
        elif layout.panel:
            note = self._game.entry.note if self._game.attempt.position.depth else ""
            panels.draw_legend(ui, layout.panel, self._stage.view, note)

    def _draw_buttons(self, ui: Surface, rows: list[Rect], grade: Grade | None) -> None:
        shell, table = self._shell, self._table
        auto = buttons.auto_play(shell, table)
        if self._game.attempt.over and table.settled:
            button_row(ui, rows[0], [*buttons.history(table), auto])
            button_row(ui, rows[1], buttons.onward(ui, shell, table, grade))
            return
        button_row(ui, rows[0], buttons.history(table) + buttons.helpers(table))
        slots = rows[1].columns(5, theme.GAP)
        left, speed = rows[1].cut_left(slots[2].right - rows[1].x, theme.GAP)
        row = [auto, *buttons.transport(table)]
        button_row(ui, left, [spec._replace(stacked=True) for spec in row])
        self._stage.draw_speed(ui, speed)

    def _speak(
        self, ui: Surface, moment: Moment[Any], caption: list[Words], reach: list[Figure]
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
            ui.status.append(say("play.stars", count=self._award[0].stars))
        ui.reading += self._stage.view.describe(moment.beat.state)
