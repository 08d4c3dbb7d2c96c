"""One level being played: the attempt, its coach, and what is saved of them."""

from game.boards.level import Level
from game.boards.stated import stated_warning
from game.core.message import Message
from game.play.attempt import Attempt
from game.play.coach import Coach
from game.play.grade import Grade, grade
from game.play.playlist import Playlist
from game.play.progress import Progress, Record, SavedGame
from game.play.worker import Worker


class Game:
    def __init__(self, playlist: Playlist, index: int, progress: Progress, worker: Worker) -> None:
        self.playlist, self.index = playlist, index
        self.entry = playlist.entry(index)
        self.attempt = Attempt(self.entry.level.board)
        self.puzzle = self.attempt.puzzle
        self.coach = Coach(self.attempt, worker)
        self._progress = progress
        self._unrecorded = False
        self._compared = False

    @property
    def level(self) -> Level:
        """The level with the moves played so far."""
        return self.entry.level._replace(moves=self.attempt.position.moves(), stated=None)

    @property
    def result(self) -> int:
        return self.puzzle.result(self.attempt.position.state)

    def take_disagreement(self) -> Message | None:
        """Once, when the answer is known: a warning if the level's file states another."""
        if self._compared or (answer := self.coach.answer()) is None:
            return None
        self._compared = True
        return stated_warning(self.entry.level, self.index + 1, answer)

    def save(self) -> None:
        """Call after anything that the player does to the attempt."""
        self._unrecorded = self.attempt.over and self.attempt.position.depth > 0
        saved = SavedGame(self.level, self.attempt.helped, self.entry.origin)
        # A finished game stays saved until it is graded, which may have to wait for the solver.
        self._progress.keep(saved)

    def accept_help(self) -> None:
        if not self.attempt.helped:
            self.attempt.helped = True
            if not self.attempt.over:
                self.save()

    def grade(self) -> Grade | None:
        """The grade of a finished game, recorded the first time that it is known."""
        if not self.attempt.over or not (par := self.coach.par()):
            return None
        graded = grade(self.puzzle, self.result, par, self.attempt.helped)
        if self._unrecorded:
            self._unrecorded = False
            record = Record(graded.stars, graded.gap, self.result)
            self._progress.finish(self.attempt.board, record)
            self._progress.keep(None)
        return graded
