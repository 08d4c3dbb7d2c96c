"""Playing a level: the board, one figure, one caption and four buttons."""

from collections.abc import Iterable

from game.core.message import Message, Words, say
from game.engine.grade import Grade
from game.engine.session import Session
from game.engine.timeline import Moment
from game.problems.problem import place
from game.rules.board import Board
from game.screens.level_info import LevelInfo
from game.screens.options import pack_buttons
from game.screens.play import buttons, captions, result
from game.screens.play.controller import Controller
from game.screens.play.result_card import ResultCard
from game.screens.play.tip import draw_tip
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage.layout import StageLayout, StageParts, arrange, has_columns
from game.screens.stage.stage import Stage
from game.screens.stage.text import draw_caption
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_hint
from game.ui.board.steering import Turn
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.ops import Point
from game.ui.surface import Surface
from game.ui.widgets import ROUND_ROW, Button, keys_only, round_buttons

PRICE = 18  # the height of the line that says what help has cost
HELP = "play.hint", "play.auto"


class Play(Screen):
    def __init__(self, shell: Shell, info: LevelInfo, session: Session) -> None:
        self._shell, self._info, self._session = shell, info, session
        self._stage = Stage(shell, info, session)
        self._steering = self._stage.view.steering(session.board)
        self._controller = Controller(shell, info, session, self._steering)
        self._result: ResultCard | None = None
        self._graded: Grade | None = None  # what that card is about
        self.scenery = info.scenery

    def update(self, seconds: float) -> None:
        self._stage.update(seconds)
        self._stage.keep_in_sight(self._session.position)
        self._controller.update(seconds)
        if (grade := self._grade() if self._controller.settled else None) != self._graded:
            self._graded, self._result = grade, grade and self._card(grade)
        if grade and self._result:
            wrong = self._controller.went_wrong
            self._shell.worker.run(wrong if grade.gap > 0 else None)
            self._result.facts = [*filter(None, [wrong.result]), *self._facts(grade)]
            self._result.update(seconds)

    def _grade(self) -> Grade | None:
        return self._session.grade

    def _card(self, grade: Grade) -> ResultCard:
        cheer = result.cheer(self._session, grade)
        return ResultCard(self._shell, self._session.board.kind, grade.stars, cheer)

    def _facts(self, grade: Grade) -> Iterable[Message]:
        return result.facts(self._session, grade, self._stage.names_rule, self._controller.ghost)

    def options(self, ui: Surface) -> list[Button]:
        shell, controller = self._shell, self._controller
        first = (
            buttons.auto_play(shell, controller) if self._session.over else buttons.redo(controller)
        )
        racing = shell.settings.race and not self._session.puzzle.answer_is_best
        if self._steering.has_courses and self._stage.camera.offered and not self._session.over:
            first = buttons.courses(shell)  # Zoom has taken its place in the header
        return [first] * first.enabled + [buttons.race(shell)] * (racing or self._stage.names_rule)

    def draw(self, ui: Surface) -> None:
        controller, stage, view = self._controller, self._stage, self._stage.view
        moment = controller.playback.moment()
        ui.moving |= controller.timeline.moving
        mapped = bool(self._has_map or stage.panel) and has_columns(ui)
        layout = arrange(ui, StageParts(ROUND_ROW + PRICE, view.has_status, tree=mapped))
        stage.draw_header(ui, layout, self._subtitle(), self._extras(layout), room=1)

        grid, turn = self._draw_board(ui, layout.board, moment)
        caption, words = self._caption(ui, turn), layout.caption
        if (tip := controller.tip) and controller.settled and not self._steering.preview(turn):
            layout = draw_tip(ui, layout, grid, tip, controller.dismiss_tip)
        if layout.caption.height >= theme.MARGIN:
            self._draw_caption(ui, layout.caption, caption, moment, turn)
        ui.notice_room = words
        self._draw_buttons(ui, layout.controls, turn)
        if layout.tree and stage.panel:
            stage.panel.draw(ui, layout.tree, moment, by_rule=False)
        elif layout.tree and self._session.start.children:
            self._draw_map(ui, layout.tree)
        stage.draw_scores(ui, layout, grid, moment, controller.plan)
        if self._result:
            self._result.draw(ui, layout.board, view.shark_at(grid, moment))
        self._speak(ui, caption)

    @property
    def _has_map(self) -> bool:
        return self._stage.view.has_tree

    def _subtitle(self) -> Words:
        if ghost := self._controller.ghost:
            return say("ghost.result", result=self._session.puzzle.amount(ghost.result))
        return self._info.subtitle

    def _caption(self, ui: Surface, turn: Turn[Board]) -> captions.Caption:
        return captions.caption(ui, self._controller, turn)

    def _extras(self, layout: StageLayout) -> list[Button]:
        """Those that apply just now, the most pressing first."""
        controller, unmapped = self._controller, self._has_map and not layout.tree
        lines = [buttons.lines(self._shell, controller)] * unmapped
        courses = [buttons.courses(self._shell)] * self._steering.has_courses
        extras = [*self._stage.zoom(layout), *lines, *courses, buttons.redo(controller)]
        extras += reversed(pack_buttons(self._shell, self._info))
        return [button for button in extras if button.enabled]

    def _turn(self, ui: Surface, grid: Grid) -> Turn[Board]:
        controller = self._controller
        hinted = next(iter(controller.best_moves), None)
        state, zoomed = self._session.position.state, self._stage.camera.zoomed
        hovered, lit = grid.cell_at(ui.controls.mouse), controller.caught_up
        return Turn(state, controller.move, ui.controls, hovered, lit, hinted, zoomed)

    def _draw_board(
        self, ui: Surface, rect: Rect, moment: Moment[Board]
    ) -> tuple[Grid, Turn[Board]]:
        camera, steering, controller = self._stage.camera, self._steering, self._controller
        with self._stage.board(ui, rect, moment) as grid:
            turn = self._turn(ui, grid)
            steering.draw_under(ui, grid, turn)
            present = not steering.replaces_board(turn)
            if present:
                self._stage.view.draw_moment(ui, grid, moment, numbered=False)
            steering.draw_over(ui, grid, turn, moment)
            for index, move in enumerate(controller.best_moves if turn.lit and present else ()):
                if not index or grid.window.holds(grid.centre(move)):
                    draw_hint(ui, grid, move)
            if present and (nudge := controller.nudge) and nudge.cell is not None:
                draw_hint(ui, grid, nudge.cell, "hint")
                ui.reading.append(say("play.marked", place=place(nudge.cell, grid.side)))

        def tap(point: Point, touch: bool) -> None:
            """A tap during an animation only finishes it."""
            card, cell = self._result, grid.cell_at(point)
            controller.timeline.finish()
            if card:
                card.toggle()
            elif turn.lit and cell is not None and not self._session.over:
                steering.tap(self._turn(ui, grid), cell, touch)

        def swipe(dx: float, dy: float) -> None:
            steering.drag(self._turn(ui, grid), dx, dy)

        drag = camera.pan if camera.zoomed else swipe
        ui.controls.area(Area(rect, tap, drag, steering.release, pinch=camera.pinch))
        ui.controls.other_keys(controller.timeline.finish)
        ui.controls.timer(lambda _: steering.follow_pointer(self._turn(ui, grid)))
        return grid, turn

    def _draw_caption(
        self,
        ui: Surface,
        rect: Rect,
        caption: captions.Caption,
        moment: Moment[Board],
        turn: Turn[Board],
    ) -> None:
        controller = self._controller
        untold = self._session.over and not controller.settled  # the verdict waits for the move
        narration = None if self._steering.preview(turn) else captions.narration(controller)
        shown = narration or ((moment.says, "") if untold else caption)
        alarm = controller.lost and shown is caption
        detail = shown[1] or captions.reminder(controller, self._shell.settings.race)
        draw_caption(ui, rect, shown[0], detail, theme.CORAL if alarm else theme.INK)

    def _draw_map(self, ui: Surface, rect: Rect) -> None:
        heading, rect = rect.cut_top(theme.MARGIN, theme.GAP)
        ui.label(say("lines.title"), heading, theme.SMALL, theme.MUTED, align="center")
        path, size = self._session.position.history(), len(self._session.positions)
        self._stage.tree.draw(ui, rect, path, visit=self._controller.go_to, size=size)

    def _draw_buttons(self, ui: Surface, rect: Rect, turn: Turn[Board]) -> None:
        shell, controller, session = self._shell, self._controller, self._session
        ending = buttons.at_the_end(shell, controller) if session.over else []
        playing = [buttons.undo(controller), buttons.restart(controller)]
        hidden = [*self.options(ui), buttons.lines(shell, controller)]
        hidden += [buttons.replay(shell)] * (session.position.state != session.board)
        if ending and controller.settled:
            shown = ending
            hidden += [it for it in playing if not any(it.keys[0] in own.keys for own in shown)]
        else:
            # The end's keys work during the last animation, but for Enter, which may be a repeat.
            hidden += [it._replace(keys=tuple({*it.keys} - {"enter"})) for it in ending]
            shown = [
                *playing,
                buttons.hint(controller, ui.controls),
                buttons.auto_play(shell, controller),
            ]
            if planning := self._steering.plan_buttons(turn):
                shown[0], shown[1], shown[3] = planning
        keys_only(ui, hidden)
        price = say("play.help_costs") if shell.star_at_stake(session) else ""
        row, below = rect.cut_top(ROUND_ROW)
        round_buttons(
            ui, row, [it._replace(about=price) if it.name.key in HELP else it for it in shown]
        )
        if session.helped and shell.first_help is session.position:
            ui.label(say("play.helped"), below, theme.SMALL, theme.GOLD, align="center")
            ui.reading.append(say("play.helped"))

    def _speak(self, ui: Surface, caption: captions.Caption) -> None:
        """A listener gets the outcome of a move at once."""
        controller, view, position = self._controller, self._stage.view, self._session.position
        if position.parent:
            ui.status.append(self._session.puzzle.summary(position.parent.state, position.state))
        ui.status += [*caption, controller.tip.says if controller.tip else ""]
        ui.status += self._stage.spoken(Moment(controller.timeline.beats[-1]))
        ui.status += self._outcome() or [view.status(position.state)]
        ui.reading += view.describe(position.state)

    def _outcome(self) -> list[Message]:
        if not (self._graded and self._result):
            return []
        return [say("play.stars", count=self._graded.stars), *self._result.spoken]
