"""Auto-play: the best line, or the algorithm at work. Also one line by itself, to look into."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from game.core.message import Message, say
from game.core.work import Work, paced
from game.engine.jobs import Job
from game.engine.session import Session
from game.engine.timeline import Moment
from game.problems.beat import Beat
from game.problems.position import Position
from game.rules.board import Board
from game.screens.level_info import LevelInfo
from game.screens.options import code_button, pack_buttons
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.stage import text
from game.screens.stage.layout import StageLayout, StageParts, arrange, has_columns
from game.screens.stage.playback import CONTROLS, Playback, speed_button
from game.screens.stage.stage import Stage
from game.ui.controls import Area
from game.ui.surface import Surface
from game.ui.widgets import Button, keys_only

SEARCH_LIMIT = 500  # moves: half an hour at 1×
BEATS_PER_YIELD = 8  # each takes a millisecond on a crowded reef


class WatchMode(Enum):
    BEST = auto()
    ALGORITHM = auto()
    BETTER_LINE = auto()  # from a position of a review
    GHOST = auto()  # a friend's game
    LAST_MOVE = auto()  # the player's own, which gives nothing away


class Watch(Screen):
    def __init__(
        self,
        shell: Shell,
        info: LevelInfo,
        session: Session,
        show: WatchMode,
        start: Position[Board],
    ) -> None:
        self._shell, self._info, self._session = shell, info, session
        self._start, self.scenery = start, info.scenery
        self._stage = Stage(shell, info, session)
        self._plan = Job(session.coach.plan(start))
        self._tree: bool | None = None  # once the player has switched it on or off
        self._begin(show)

    def _begin(self, show: WatchMode) -> None:
        """The board stands still until the whole show is told, so the scrub bar never grows."""
        self._show, self._waiting, self._telling = show, True, Job(self._tell())
        self._playback = Playback(self._shell, [self._session.puzzle.tell_rest(self._start)])

    def update(self, seconds: float) -> None:
        self._shell.worker.run(self._telling)
        if not (playback := self._telling.result):
            return  # the search for the best play would only hold the show up
        if self._waiting:
            asked, self._playback, self._waiting = self._playback.timeline, playback, False
            if asked.at_end:
                playback.timeline.finish()
            elif asked.paused:
                playback.timeline.seek(0)
            elif self._show is WatchMode.LAST_MOVE:
                playback.timeline.step()
        playback.update(seconds)
        shown = playback.moment().beat.position
        self._stage.update(seconds)
        self._stage.keep_in_sight(shown, unless=playback.timeline.playing)
        if self._show is not WatchMode.LAST_MOVE and shown.depth > self._start.depth:
            self._shell.take_help(self._session)

    def _shows_tree(self, ui: Surface) -> bool:
        usual = self._show is WatchMode.ALGORITHM or has_columns(ui)
        return self._has_tree and (usual if self._tree is None else self._tree)

    def _layout(self, ui: Surface) -> StageLayout:
        return arrange(ui, StageParts(CONTROLS, self._stage.view.has_status, self._shows_tree(ui)))

    def options(self, ui: Surface) -> list[Button]:
        shown, zoom = self._shows_tree(ui), self._stage.zoom(self._layout(ui))
        toggle = partial(setattr, self, "_tree", not shown)
        tree = Button(say("stage.tree"), toggle, "tree", ("t",), on=shown)
        if own := self._stage.panel:
            tree = tree._replace(name=own.name, icon="review")
        return [
            *self._other_show(),
            *[tree] * self._has_tree,
            *zoom,
            speed_button(self._shell),
        ]

    @property
    def _has_tree(self) -> bool:
        """Whether there is a tree of moves, or a panel of the puzzle's own in its place."""
        stage = self._stage
        return bool(stage.panel) or (stage.view.has_tree and self._show is not WatchMode.LAST_MOVE)

    def _tell(self) -> Work[Playback]:
        """The playback's stops are the beats after which a player could take over."""
        beats: list[Beat[Board]] = []
        yield from paced(map(beats.append, (yield from self._story())), BEATS_PER_YIELD)
        if self._show is WatchMode.LAST_MOVE:
            return Playback(self._shell, beats)
        stops = [end for end, it in enumerate(beats, start=1) if it.state == it.position.state]
        return Playback(self._shell, beats, stops=[0, *stops] if stops[0] == 1 else stops)

    def _story(self) -> Work[Iterable[Beat[Board]]]:
        puzzle, board, start = self._session.puzzle, self._session.board, self._start
        if self._show is WatchMode.ALGORITHM:
            return puzzle.tell_algorithm(board, start, SEARCH_LIMIT)
        if self._show is WatchMode.LAST_MOVE:
            return [*self._session.tell_last_move(), puzzle.tell_rest(start)]
        if self._show is WatchMode.GHOST and (ghost := self._shell.player.progress.ghost(board)):
            return puzzle.tell_line(board, start, ghost.moves)
        return puzzle.tell_line(board, start, (yield from self._plan.wait()).moves)

    def _name(self) -> Message:
        kind = self._session.puzzle.kind
        name = {
            WatchMode.BEST: say(f"{kind}.show.best"),
            WatchMode.ALGORITHM: say(f"{kind}.show.algorithm"),
            WatchMode.BETTER_LINE: say("watch.better_line"),
            WatchMode.GHOST: say("ghost.moves"),
            WatchMode.LAST_MOVE: say("watch.last_move"),
        }[self._show]
        if self._start.parent and self._show in (WatchMode.BEST, WatchMode.ALGORITHM):
            return say("watch.after_moves", show=name, number=self._start.depth + 1)
        return name

    def _other_show(self) -> list[Button]:
        kind = self._session.puzzle.kind
        if self._show is WatchMode.BEST:
            name, other, icon = say(f"{kind}.show.to_algorithm"), WatchMode.ALGORITHM, "code"
        elif self._show is WatchMode.ALGORITHM:
            name, other, icon = say(f"{kind}.show.to_best"), WatchMode.BEST, "star"
        else:
            return []
        return [Button(name, partial(self._begin, other), icon, ("b",), id="show", guarded=True)]

    def _take_over(self) -> None:
        if self._show is not WatchMode.LAST_MOVE:
            playback = self._playback
            self._session.take_over(playback.moment().beat.position, playback.timeline.until_stop())
        self._shell.navigation.open(self._info.address)

    def _buttons(self) -> list[Button]:
        """Speed matters while it plays, and steps while it is paused, even at the end."""
        playback, other = self._playback, self._other_show()
        (back, step), own = playback.steps(), self._show is WatchMode.LAST_MOVE
        leave = Button(
            say("play.done" if own else "watch.take_over"),
            self._take_over,
            "check" if own else "hand",
            ("enter",),
            guarded=True,
        )
        first = speed_button(self._shell) if playback.timeline.playing else back
        third = other[0] if other and not playback.timeline.paused else step
        return [first, playback.toggle(), third, leave]

    def draw(self, ui: Surface) -> None:
        stage, view, timeline = self._stage, self._stage.view, self._playback.timeline
        moment, searching = self._playback.moment(), self._show is WatchMode.ALGORITHM
        ui.moving |= timeline.moving and not self._waiting
        layout = self._layout(ui)
        stage.draw_header(ui, layout, self._name(), self.options(ui), room=0)
        keys_only(ui, code_button(self._shell, self._info) + pack_buttons(self._shell, self._info))

        with stage.board(ui, layout.board, moment) as grid:
            view.draw_choices(ui, grid, moment)
            view.draw_moment(ui, grid, moment, numbered=False)
        ui.controls.area(Area(layout.board, drag=stage.camera.pan, pinch=stage.camera.pinch))

        beat, ended = moment.beat, timeline.at_end and not self._waiting
        says = say("stage.thinking") if self._waiting else moment.says
        detail = beat.detail or (self._closing(moment) if ended else "")
        priced = (
            self._shell.first_help is self._start
            and timeline.playing
            and beat.position.depth <= self._start.depth + 1
        )
        text.draw_caption(ui, layout.caption, says, say("play.helped") if priced else detail)
        if layout.tree and stage.panel:
            stage.panel.draw(ui, layout.tree, moment, by_rule=searching)
        elif layout.tree:
            path = beat.position.history()[self._start.depth :]
            stage.tree.draw(ui, layout.tree, path, beat.search.reached if beat.search else -1)
        self._playback.draw_controls(ui, layout.controls, self._buttons())
        stage.draw_scores(ui, layout, grid, moment)

        if timeline.playing and not self._waiting:  # a listener can follow only the milestones
            reached = Moment(beat._replace(state=self._last_milestone(beat.position)))
            ui.status += [say("watch.playing", show=self._name()), *stage.spoken(reached)]
            ui.reading.clear()
        else:
            ui.status += [says, detail, *stage.spoken(moment)]
            ui.reading += view.describe(beat.state)

    def _last_milestone(self, position: Position[Board]) -> Board:
        parent, puzzle = position.parent, self._session.puzzle
        on_the_way = parent and not puzzle.is_milestone(parent.state, position.state)
        return parent.state if parent and on_the_way else position.state

    def _closing(self, moment: Moment[Board]) -> Message | str:
        puzzle, plan = self._session.puzzle, self._plan.result
        if self._show is WatchMode.LAST_MOVE:
            return ""
        if self._show is not WatchMode.ALGORITHM and plan and plan.result == puzzle.loss:
            return say("watch.no_win" if plan.proven else "play.none_found")
        return say("watch.ends", amount=puzzle.amount(puzzle.result(moment.beat.state)))
