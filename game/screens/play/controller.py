"""What the player can do on the play screen, and the animation that follows each thing done.

The Session changes at once. The playback only shows the last change, and the next one replaces it,
so no input ever waits for an animation.
"""

from collections.abc import Iterable

from game.core.work import Work
from game.engine.jobs import Job
from game.engine.puzzle import Nudge
from game.engine.saves.progress import Ghost
from game.engine.session import Session
from game.engine.timeline import Timeline
from game.problems.beat import Beat
from game.problems.position import Move, Position
from game.rules.board import Board
from game.screens import addresses
from game.screens.level_info import LevelInfo
from game.screens.play.result import where_wrong
from game.screens.shell import Shell
from game.screens.stage.playback import Playback
from game.solvers.plan import Plan
from game.ui.board.steering import Steering, Tip

NUDGE, THE_MOVE = 1, 2  # the stages of a hint


class Controller:
    def __init__(
        self, shell: Shell, info: LevelInfo, session: Session, steering: Steering[Board]
    ) -> None:
        self._shell, self.info, self.session = shell, info, session
        self.puzzle, self.steering = session.puzzle, steering
        self.hint = 0
        self._tip: Tip | None = None
        self._show(() if session.position.parent else self.session.tell_last_move())

    def update(self, seconds: float) -> None:
        session, worker = self.session, self._shell.worker
        unshown = session.take_unshown_beats()
        if unshown or session.position is not self._shown:  # another screen has moved it
            self._show(unshown)
        self.playback.update(seconds)
        self.steering.update(worker, self._shell.settings)
        worker.run(self._lost, self.went_wrong if self.lost else None)
        if self.advised:
            self._shell.take_help(session)
            worker.run(self._plan, self._best_moves if self.hint == THE_MOVE else None)
            worker.run(self._nudge if self.hint == NUDGE else None)

    @property
    def timeline(self) -> Timeline:
        return self.playback.timeline

    @property
    def settled(self) -> bool:
        """Whether the last move has played out."""
        return self.timeline.cursor >= len(self.timeline.beats) - 1

    @property
    def caught_up(self) -> bool:
        """Whether the board on show is the one to move on, though a flourish may still play."""
        return self.settled or self.playback.moment().beat.state == self.session.position.state

    @property
    def lost(self) -> bool:
        """Whether it is known that no play wins. Being told so costs no star."""
        return bool(self._lost.result) and not self.session.over

    @property
    def ghost(self) -> Ghost | None:
        return self._shell.player.progress.ghost(self.session.board)

    @property
    def advised(self) -> bool:
        """Whether the player has asked to know what is still in reach."""
        coached = self._shell.settings.coaching and self.info.address != addresses.RUSH
        return not self.session.over and bool(self.hint or coached)

    @property
    def plan(self) -> Plan | None:
        return self._plan.result if self.advised else None

    @property
    def nudge(self) -> Nudge | None:
        return self._nudge.result if self.hint == NUDGE else None

    @property
    def best_moves(self) -> list[Move]:
        """Those that the hint gives away: the plan's own at once, and any that tie when found."""
        if self.hint < THE_MOVE or not self.plan:
            return []
        return self._best_moves.result or list(self.plan.moves[:1])

    @property
    def tip(self) -> Tip | None:
        """One rule at a time, and not over a hint or a level's own note."""
        noted = self.info.note and not self.session.position.parent
        return None if self.hint or noted or self.session.over or self.lost else self._tip

    def move(self, move: Move) -> None:
        session, before, hint, tip = self.session, self.session.position.state, self.hint, self.tip
        seen = self.caught_up
        if not session.play(move):
            self._shell.sound("bump")
            self.timeline.finish()
            return
        self._shell.sound("swim")
        arrived = self.puzzle.is_milestone(before, session.position.state)
        if tip and seen and arrived:
            self._shell.player.progress.learn(tip.says.key)
        self._show(self.session.tell_last_move())
        self.hint = 0 if arrived else hint  # a hint lasts all the way to what it points at

    def undo(self) -> None:
        self._shell.sound("undo")
        self.session.undo()
        self._show()

    def redo(self) -> None:
        self._shell.sound("swim")
        self.session.redo()
        self._show(self.session.tell_last_move())

    def restart(self) -> None:
        self.session.restart()
        self._show(self.session.tell_last_move())

    def start_unaided(self) -> None:
        self.session.start_unaided()
        self._show(self.session.tell_last_move())

    def go_to(self, position: Position[Board]) -> None:
        self.session.go_to(position)
        self._show()

    def ask_hint(self) -> None:
        self._shell.sound("hint")
        self.timeline.finish()
        self.hint = min(self.hint + 1, THE_MOVE)

    def dismiss_tip(self) -> None:
        if self._tip:
            self._shell.player.progress.learn(self._tip.says.key)
        self._tip = None

    def _find_nudge(self, state: Board, planning: Job[Plan]) -> Work[Nudge | None]:
        plan = yield from planning.wait()
        return (yield from self.puzzle.nudge(state, plan)) if plan.moves else None

    def _show(self, beats: Iterable[Beat[Board]] = ()) -> None:
        self.playback = Playback(
            self._shell, [*beats, self.puzzle.tell_rest(self.session.position)], steady=True
        )
        if self._shell.reduced_motion:
            self.timeline.finish()
        self._shown = position = self.session.position
        self.steering.look_away()
        self._plan = Job(self.session.coach.advice(position))
        self._nudge = Job(self._find_nudge(position.state, self._plan))
        self._best_moves = Job(self.session.coach.best_moves(position))
        self._lost = Job(self.session.coach.is_lost(position))
        self.went_wrong = Job(where_wrong(self.session))
        self._shell.worker.run(self._lost)  # what is known already shows with no flicker
        learned, tips = self._shell.player.progress.has_learned, self.steering.tips(position.state)
        self.hint, self._tip = 0, next((tip for tip in tips if not learned(tip.says.key)), None)
