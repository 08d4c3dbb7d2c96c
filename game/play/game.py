"""One level being played: the attempt, its coach, and what is saved of them."""

from game.boards.level import Level
from game.boards.stated import stated_warning
from game.core.message import Message
from game.play.attempt import Attempt
from game.play.coach import Coach
from game.play.grade import Grade, grade
from game.play.playlist import Playlist, abridged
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
        self._saved: SavedGame | None = None
        self._helped_so_far = True  # as of the last move; what is seen after it costs nothing
        self._unrecorded: list[tuple[int, bool]] = []  # results, and whether they had help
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
        attempt = self.attempt
        self._helped_so_far = attempt.helped
        if attempt.over and attempt.position.depth:
            self._unrecorded.append((self.result, attempt.helped))
        self._saved = SavedGame(abridged(self.level), attempt.helped, self.entry.origin.spelled)
        self._progress.keep(self._saved)

    def accept_help(self) -> None:
        if not self.attempt.helped:
            self.attempt.helped = True
            # Only looking at a level must not displace another that is in progress.
            if self._saved and not self.attempt.over:
                self.save()

    def grade(self) -> Grade | None:
        """The grade of a finished game, once the best possible is known."""
        return self._graded(self.result, self._helped_so_far) if self.attempt.over else None

    def record(self) -> bool:
        """Record what has been finished. False while that has to wait for the solver."""
        while self._unrecorded and (graded := self._graded(*self._unrecorded[0])):
            result, _ = self._unrecorded.pop(0)
            self._progress.finish(
                self.attempt.board, Record(graded.stars, result, self.puzzle.kind)
            )
            if self.attempt.over and self._progress.game == self._saved:
                self._progress.keep(None)
        return not self._unrecorded

    def _graded(self, result: int, helped: bool) -> Grade | None:
        par, answer = self.coach.par(), self.coach.answer()
        return (
            grade(self.puzzle, result, par, answer, helped) if par and answer is not None else None
        )
