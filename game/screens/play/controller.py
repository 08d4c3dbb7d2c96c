"""What the player can do on the play screen, and the animation that follows each thing done.

The Session changes at once. The playback only shows the last change, and the next one replaces it,
so no input ever waits for an animation.
"""

from collections.abc import Iterable

from game.core.message import Message, say
from game.engine.beat import Beat
from game.engine.jobs import Job
from game.engine.peek import Peek
from game.engine.position import Move, Position
from game.engine.session import Session
from game.engine.timeline import Timeline
from game.rules.board import Board
from game.screens.listing import Listing
from game.screens.shell import Shell
from game.screens.stage.playback import Playback
from game.solvers.plan import Plan

NUDGE, THE_MOVE = 1, 2  # the stages of a hint


class Controller:
    def __init__(self, shell: Shell, listed: Listing, session: Session) -> None:
        self._shell, self.listed, self.session = shell, listed, session
        self.puzzle = session.puzzle
        self.peek: Peek | None = None
        self.hint = 0
        self.refusal: Message | None = None
        self._show(() if session.position.parent else self._last_move())

    def update(self, seconds: float) -> None:
        session, worker = self.session, self._shell.worker
        if session.position is not self._shown:  # another screen has moved it
            self.peek = None
            self._show()
        self.playback.update(seconds)
        if self.advised:
            session.take_help()
            worker.run(self._plan, self._best_moves if self.hint == THE_MOVE else None)

    @property
    def timeline(self) -> Timeline:
        return self.playback.timeline

    @property
    def position(self) -> Position[Board]:
        """The position on show: the game's own, or the one peeked at."""
        return self.peek.position if self.peek else self.session.position

    @property
    def settled(self) -> bool:
        """Whether the last move has played out."""
        return self.timeline.cursor >= len(self.timeline.beats) - 1

    @property
    def narrated(self) -> bool:
        """Whether what is playing lasts long enough for its own captions to be read."""
        timeline = self.timeline
        brief = sum(beat.seconds for beat in timeline.beats[:4]) < 1 and timeline.playing
        return not self.settled and (not brief or self.session.over)

    @property
    def advised(self) -> bool:
        """Whether the player has asked to know what is still in reach."""
        return not self.session.over and bool(self.hint or self._shell.settings.coaching)

    @property
    def plan(self) -> Plan | None:
        return self._plan.result if self.advised else None

    @property
    def best_moves(self) -> list[Move]:
        """Those that the hint gives away: the plan's own at once, and any that tie when found."""
        if self.hint < THE_MOVE or not self.plan:
            return []
        return self._best_moves.result or list(self.plan.moves[:1])

    def move(self, move: Move) -> None:
        if (self.peek or self.session).play(move):
            self._shell.sound("swim")
            self._show(self._last_move())
            return
        self._shell.sound("bump")
        self.timeline.finish()
        self.refusal = say("play.peek_spent") if self.peek and self.peek.spent else None

    def undo(self) -> None:
        self._shell.sound("undo")
        (self.peek or self.session).undo()
        self._show()

    def redo(self) -> None:
        self._shell.sound("swim")
        self.session.redo()
        self._show(self._last_move())

    def restart(self) -> None:
        self.session.restart()
        self._show(self._last_move())

    def start_unaided(self) -> None:
        self.session.start_unaided()
        self._show(self._last_move())

    def go_to(self, position: Position[Board]) -> None:
        self.peek = None
        self.session.go_to(position)
        self._show()

    def toggle_peek(self) -> None:
        self.peek = None if self.peek else Peek(self.puzzle, self.session.position)
        self._show()

    def commit_peek(self) -> None:
        moves, self.peek = self.peek.moves if self.peek else (), None
        for move in moves:
            self.session.play(move)
        self._show()

    def ask_hint(self) -> None:
        self._shell.sound("hint")
        self.timeline.finish()
        self.hint = min(self.hint + 1, THE_MOVE)

    def step(self) -> None:
        """One beat on. With nothing playing, it starts the last move again."""
        if self.settled:
            self._show(self._last_move())
            self.timeline.seek(0)  # with reduced motion it was shown at its end
        self.timeline.step()

    def _last_move(self) -> Iterable[Beat[Board]]:
        position = self.position
        if position.parent:
            return self.puzzle.tell_move(position.parent, position)
        return self.puzzle.tell_opening(self.session.board, position)

    def _show(self, beats: Iterable[Beat[Board]] = ()) -> None:
        self.playback = Playback(self._shell, [*beats, self.puzzle.tell_rest(self.position)])
        if self._shell.reduced_motion:
            self.timeline.finish()
        self._shown = position = self.session.position
        self._plan = Job(self.session.coach.plan(position))
        self._best_moves = Job(self.session.coach.best_moves(position))
        self.hint, self.refusal = 0, None
