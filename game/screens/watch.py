"""Auto-play: the best line, the algorithm at work, or the better line from a review."""

from collections.abc import Iterator

from game.core.message import Message, say
from game.engine.beat import Beat
from game.engine.jobs import Job
from game.engine.position import Position
from game.engine.session import Session
from game.engine.timeline import Moment
from game.rules.board import Board
from game.screens.listing import Listing
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage import panels
from game.screens.stage.playback import Playback
from game.screens.stage.stage import Stage
from game.ui import theme
from game.ui.controls import Area
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, button

SEARCH_LIMIT = 500  # moves: half an hour at 1×, and few enough beats to collect in a frame


class Watch(Screen):
    """It starts where the player is, or at the beginning if their game is over."""

    def __init__(
        self, shell: Shell, listed: Listing, session: Session, fork: Position[Board] | None = None
    ) -> None:
        """With `fork`, it shows the better line from that position of a review."""
        self._shell, self._listed, self._session, self._fork = shell, listed, session, fork
        self._stage = Stage(shell, listed, session)
        self._start = fork or (session.start if session.over else session.position)
        self._plan = Job(session.coach.plan(self._start))
        # It opens on whichever show ends in the judge's answer.
        self._algorithm = not session.puzzle.answer_is_best and not fork
        self._playback, self._waiting = self._standing(), True
        session.take_help()

    def update(self, seconds: float) -> None:
        self._stage.update()
        if not self._algorithm:
            self._shell.worker.run(self._plan)
        if self._waiting and (beats := self._beats()):
            self._playback, self._waiting = Playback(self._shell, beats), False
        self._playback.update(seconds)

    def _standing(self) -> Playback:
        """What to show until the solver has something to play."""
        playback = Playback(self._shell, [self._session.puzzle.tell_rest(self._start)])
        playback.timeline.finish()
        return playback

    def _beats(self) -> Iterator[Beat[Board]] | None:
        puzzle, board, plan = self._session.puzzle, self._session.board, self._plan.result
        if self._algorithm:
            return puzzle.tell_algorithm(board, self._start, SEARCH_LIMIT)
        return puzzle.tell_line(board, self._start, plan.moves) if plan else None

    def _switch(self) -> None:
        self._algorithm = not self._algorithm
        self._playback, self._waiting = self._standing(), True
        if self._algorithm and self._stage.view.has_tree:
            self._stage.panel = self._stage.panel or "tree"

    def _name(self) -> Message:
        if self._fork:
            return say("watch.better_line")
        kind = self._session.puzzle.kind
        return say(f"{kind}.show.algorithm" if self._algorithm else f"{kind}.show.best")

    def draw(self, ui: Surface) -> None:
        stage, view, timeline = self._stage, self._stage.view, self._playback.timeline
        moment = self._playback.moment()
        beat = moment.beat
        ui.moving |= timeline.moving
        tools = [stage.panel_tool("tree", "t")] * view.has_tree + [stage.panel_tool("code", "c")]
        layout = stage.open(ui, self._name(), tools)

        with stage.board(ui, layout.board, moment) as grid:
            view.draw_choices(ui, grid, moment)
            view.draw_moment(ui, grid, moment, numbered=stage.panel == "code")
        ui.controls.area(Area(layout.board, drag=stage.camera.pan, pinch=stage.camera.pinch))

        says = say("stage.thinking") if self._waiting else moment.says
        detail = beat.detail or (
            self._closing(moment) if timeline.at_end and not self._waiting else ""
        )
        panels.draw_caption(ui, layout.caption, says, detail)
        if layout.panel and stage.panel == "tree":
            reached = beat.search.reached if beat.search else -1
            stage.tree.draw(ui, layout.panel, beat.position, reached, self._start.depth)
        elif layout.panel and stage.panel == "code":
            panels.draw_code(ui, layout.panel, view, beat)
        elif layout.panel:
            panels.draw_legend(ui, layout.panel, view.legend + view.search_legend)
        self._playback.draw_transport(ui, layout.rows[0])
        self._draw_choices(ui, layout.rows[1])
        stage.draw_scores(ui, layout.scores, grid, moment)

        if timeline.playing:  # a listener could not keep up with more than the moves
            moved = Moment(beat._replace(state=self._last_milestone(beat.position)))
            ui.status += [
                say("watch.playing", show=self._name()),
                *panels.spoken(stage.figures(moved)),
            ]
            ui.reading.clear()
        else:
            ui.status += [says, detail, *panels.spoken(stage.figures(moment))]
            ui.reading += view.describe(beat.state)

    def _last_milestone(self, position: Position[Board]) -> Board:
        parent, puzzle = position.parent, self._session.puzzle
        on_the_way = parent and not puzzle.is_milestone(parent.state, position.state)
        return parent.state if parent and on_the_way else position.state

    def _closing(self, moment: Moment[Board]) -> Message:
        puzzle = self._session.puzzle
        return say("watch.ends", amount=puzzle.amount(puzzle.result(moment.beat.state)))

    def _take_over(self) -> None:
        self._session.take_over(self._playback.moment().position)
        self._shell.navigation.open(self._listed.address)

    def _draw_choices(self, ui: Surface, row: Rect) -> None:
        buttons = [Button(say("watch.take_over"), self._take_over, keys=("enter",))]
        if not self._fork:
            puzzle = self._session.puzzle
            other = say(f"{puzzle.kind}.show.other")
            switched = self._algorithm == puzzle.answer_is_best
            buttons.append(Button(other, self._switch, keys=("b",), on=switched))
        *slots, speed = row.columns([1.1] * len(buttons) + [1.2], theme.GAP)
        for slot, spec in zip(slots, buttons, strict=True):
            button(ui, slot, spec)
        self._playback.draw_speed(ui, speed)
