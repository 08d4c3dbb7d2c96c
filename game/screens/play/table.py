"""What the player can do to a game, and the animation that follows each thing done.

The game changes at once. The timeline only shows the last change, and the next one replaces it,
so no input ever waits for an animation.
"""

from collections.abc import Iterable
from typing import Any

from game.core.message import Message, say
from game.core.work import finish
from game.play.game import Game
from game.play.peek import Peek
from game.play.timeline import Timeline
from game.puzzles.beat import Beat
from game.puzzles.position import Position
from game.rules.board import Cell
from game.screens.shell import Shell

NUDGE, THE_MOVE = 1, 2  # the stages of a hint


class Table:
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self.game = shell, game
        self.attempt, self.puzzle = game.attempt, game.puzzle
        self.peek: Peek | None = None
        self.hint = 0
        self.refusal: Message | None = None
        self._seen = self.attempt.position
        self._show(self._last_move() if self._seen is self.attempt.root else ())

    @property
    def position(self) -> Position[Any]:
        """The position on show: the game's own, or the one peeked at."""
        return self.peek.position if self.peek else self.attempt.position

    @property
    def settled(self) -> bool:
        """Whether the last move has played out."""
        return self.timeline.cursor >= len(self.timeline.beats) - 1

    @property
    def narrated(self) -> bool:
        """Whether what is playing lasts long enough for its own captions to be read."""
        timeline = self.timeline
        brief = sum(beat.seconds for beat in timeline.beats[:4]) < 1 and timeline.playing
        return not self.settled and (not brief or self.attempt.over)

    def catch_up(self) -> None:
        """Another screen may have moved the game."""
        if self.attempt.position is not self._seen:
            self.peek = None
            self._show()

    def move(self, cell: Cell) -> None:
        if (self.peek or self.attempt).play(cell):
            self._shell.sound("swim")
            self._changed(self._last_move())
            return
        self._shell.sound("bump")
        self.timeline.finish()
        self.refusal = say("play.peek_spent") if self.peek and self.peek.spent else None

    def undo(self) -> None:
        self._shell.sound("undo")
        if self.peek:
            self.peek.back()
            self._show()
        elif parent := self.attempt.position.parent:
            self.go_to(parent)

    def redo(self) -> None:
        self.move(self.attempt.undone[-1].move)

    def restart(self) -> None:
        self.attempt.go_to(self.attempt.root)
        self._changed(self._last_move())

    def go_to(self, position: Position[Any]) -> None:
        self.peek = None
        self.attempt.go_to(position)
        self._changed()

    def toggle_peek(self) -> None:
        self.peek = None if self.peek else Peek(self.puzzle, self.attempt.position)
        self._show()

    def commit_peek(self) -> None:
        moves, self.peek = self.peek.moves if self.peek else (), None
        for move in moves:
            self.attempt.play(move)
        self._changed()

    def ask_hint(self) -> None:
        self._shell.sound("hint")
        self.timeline.finish()
        self.game.accept_help()
        self.hint = min(self.hint + 1, THE_MOVE)

    def step(self) -> None:
        """One beat on. With nothing playing, it starts the last move again."""
        if self.settled:
            self._show(self._last_move())
            self.timeline.seek(0)  # with reduced motion it was shown at its end
        self.timeline.step()

    def _last_move(self) -> Iterable[Beat[Any]]:
        position = self.position
        if position.parent:
            return self.puzzle.tell_move(position.parent, position)
        return self.puzzle.tell_opening(self.attempt.board, position)

    def _changed(self, beats: Iterable[Beat[Any]] = ()) -> None:
        if not self.peek:
            self.game.save()
        self._show(beats)

    def _show(self, beats: Iterable[Beat[Any]] = ()) -> None:
        self.timeline = Timeline([*beats, self.puzzle.tell_rest(self.position)])
        finish(self.timeline.loading())
        self._seen = self.attempt.position
        self.hint = 0
        self.refusal = None
        if self._shell.calm:
            self.timeline.finish()
