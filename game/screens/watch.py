"""Auto-play: the best line, the algorithm at work, or the better line from a review."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Any

from game.core.message import Message, say
from game.play.game import Game
from game.play.review import Leg
from game.play.timeline import Moment, Timeline
from game.play.worker import Job
from game.puzzles.beat import Beat
from game.screens import routes
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.stage import Stage
from game.ui import theme
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, button, slider

SEARCH_LIMIT = 500  # jumps: half an hour at 1×, and few enough beats to collect in a frame


class Watch:
    def __init__(self, shell: Shell, game: Game, leg: Leg | None = None) -> None:
        self._shell, self._game, self._leg = shell, game, leg
        self._stage = Stage(shell, game)
        # It opens on whichever show ends in the judge's answer.
        self._algorithm = not game.puzzle.answer_is_best and not leg
        self._show: tuple[Timeline, Job[None]] | None = None
        self._waiting = Timeline([game.puzzle.tell_rest(game.attempt.root)])
        self._waiting.finish()
        game.accept_help()

    def _beats(self) -> Iterator[Beat[Any]] | None:
        puzzle, board = self._game.puzzle, self._game.attempt.board
        if self._leg:
            return puzzle.tell_line(self._leg.before, self._leg.plan.moves)
        if self._algorithm:
            return puzzle.tell_algorithm(board, SEARCH_LIMIT)
        par = self._game.coach.par()
        return puzzle.tell_game(board, par.moves) if par else None

    def _timeline(self) -> Timeline:
        if not self._show and (beats := self._beats()):
            timeline = Timeline(beats)
            self._show = timeline, Job(timeline.loading())
        if not self._show:
            return self._waiting
        self._shell.worker.wait_for(self._show[1])
        return self._show[0]

    def _switch(self) -> None:
        self._algorithm, self._show = not self._algorithm, None
        if self._algorithm and self._stage.view.has_tree:
            self._stage.panel = self._stage.panel or "tree"

    def _name(self) -> Message:
        if self._leg:
            return say("watch.better_line")
        return say(f"{self._game.puzzle.kind}.show.{'algorithm' if self._algorithm else 'best'}")

    def draw(self, ui: Surface) -> None:
        stage, view, timeline = self._stage, self._stage.view, self._timeline()
        moment = stage.advance(ui, timeline)
        beat = moment.beat
        tools = [stage.panel_tool("tree", "t")] * view.has_tree + [stage.panel_tool("code", "c")]
        layout = stage.open(ui, self._name(), tools)

        with stage.board(ui, layout.board, moment) as grid:
            view.draw_choices(ui, grid, moment)
            view.draw_moment(ui, grid, moment, numbered=stage.panel == "code")
        ui.controls.area(Area(layout.board, drag=stage.camera.pan, pinch=stage.camera.pinch))

        says = moment.says if self._show else say("stage.thinking")
        detail = beat.detail or (self._closing(moment) if timeline.at_end and self._show else "")
        panels.draw_caption(ui, layout.caption, says, detail)
        if layout.panel and stage.panel == "tree":
            stage.tree.draw(
                ui, layout.panel, beat.position, beat.tally.reached if beat.tally else -1
            )
        elif layout.panel and stage.panel == "code":
            panels.draw_code(ui, layout.panel, view, beat)
        elif layout.panel:
            panels.draw_legend(ui, layout.panel, view.legend + view.search_legend)
        self._draw_transport(ui, layout.rows[0], timeline)
        self._draw_choices(ui, layout.rows[1], moment)
        stage.draw_scores(ui, layout.scores, grid, moment)

        if timeline.playing:  # a listener could not keep up with more than the moves
            moved = Moment(beat._replace(state=beat.position.state))
            ui.status += [
                say("watch.playing", show=self._name()),
                *panels.spoken(stage.figures(moved)),
            ]
            ui.reading.clear()
        else:
            ui.status += [says, detail, *panels.spoken(stage.figures(moment))]
            ui.reading += view.describe(beat.state)

    def _closing(self, moment: Moment[Any]) -> Message:
        puzzle = self._game.puzzle
        amount = say(f"{puzzle.kind}.amount", count=puzzle.result(moment.beat.state))
        return say("watch.ends", amount=amount)

    def _draw_transport(self, ui: Surface, row: Rect, timeline: Timeline) -> None:
        count, ready = len(timeline.beats), self._show is not None
        if timeline.playing:
            toggle = Button(say("watch.pause"), timeline.pause, "pause")
        else:
            toggle = Button(say("watch.play"), timeline.play, "play")
        back = partial(timeline.step, forward=False)
        buttons = (
            Button(
                say("watch.back"), back, "step-back", ("left", ","), ready and timeline.cursor > 0
            ),
            toggle._replace(keys=("space",), enabled=ready, look="primary", id="toggle"),
            Button(say("watch.step"), timeline.step, "step", ("right", "."), not timeline.at_end),
        )
        for spec in buttons:
            slot, row = row.cut_left(84 if ui.roomy else max(50, row.height), theme.GAP)
            button(ui, slot, spec._replace(stacked=True), labelled=ui.roomy)

        def scrub(share: float) -> None:
            timeline.seek(round(share * count, 9))  # so that whole beats come out whole

        place = say("watch.place", step=ceil(timeline.cursor), count=count)
        slider(ui, row, say("watch.position"), timeline.cursor / count, 1 / count, scrub, place)
        ui.controls.key("home", partial(timeline.seek, 0))
        ui.controls.key("end", timeline.finish)

    def _draw_choices(self, ui: Surface, row: Rect, moment: Moment[Any]) -> None:
        def take_over() -> None:
            routes.carry_on(self._shell, self._game, moment.beat.position.moves())

        buttons = [Button(say("watch.take_over"), take_over, keys=("enter",))]
        if not self._leg:
            puzzle = self._game.puzzle
            other = say(f"{puzzle.kind}.show.other")
            switched = self._algorithm == puzzle.answer_is_best
            buttons.append(Button(other, self._switch, keys=("b",), on=switched))
        *slots, speed = row.columns([1.1] * len(buttons) + [1.2], theme.GAP)
        for slot, spec in zip(slots, buttons, strict=True):
            button(ui, slot, spec)
        self._stage.draw_speed(ui, speed)
