"""All that belongs to the player: their saves, and the Sessions that are open on them."""

from collections import deque
from collections.abc import Callable
from functools import cached_property, partial
from weakref import WeakValueDictionary

from game.core.message import say
from game.core.work import Work
from game.engine.coach import Coach
from game.engine.deferred import board_of, key_of
from game.engine.grade import Finish, Help, grade
from game.engine.jobs import Job, Worker
from game.engine.review import Review
from game.engine.saves.drafts import Drafts
from game.engine.saves.file import SaveFile
from game.engine.saves.games import DAILY, Games, Origin
from game.engine.saves.packs import Packs
from game.engine.saves.programs import SavedPrograms
from game.engine.saves.progress import (
    COSTLY,
    FIRST_TRY,
    LATER_TRY,
    DailyResult,
    SavedProgress,
    Ungraded,
)
from game.engine.saves.storage import SaveContext
from game.engine.session import SavedPlay, Session
from game.rules.board import Board

MOST_MARKS = 20  # more moves than any daily puzzle needs
RECENT_SESSIONS = 8  # stay in memory when no screen shows them, so their solving is not redone


class Player:
    def __init__(self, context: SaveContext, today: Callable[[], str]) -> None:
        self._context, self._today = context, today
        self.progress, self.games = SavedProgress(context), Games(context)
        self._files = [self.progress.file, self.games.file]
        self._sessions: WeakValueDictionary[str, Session] = WeakValueDictionary()  # by key
        self._recent: deque[Session] = deque(maxlen=RECENT_SESSIONS)
        self._grading: dict[Ungraded, Job[None]] = {}

    # These are read when first needed, so that the menu does not wait for them.

    @cached_property
    def drafts(self) -> Drafts:
        drafts = Drafts(self._context)
        self._files.append(drafts.file)
        return drafts

    @cached_property
    def packs(self) -> Packs:
        packs = Packs(self._context)
        self._files.append(packs.file)
        return packs

    @cached_property
    def programs(self) -> SavedPrograms:
        programs = SavedPrograms(self._context)
        self._files.append(programs.file)
        return programs

    @property
    def unsaved(self) -> bool:
        return any(file.unsaved for file in self._files)

    def all_files(self) -> list[SaveFile]:
        return [
            it.file for it in (self.progress, self.games, self.drafts, self.packs, self.programs)
        ]

    def session(self, board: Board) -> Work[Session]:
        """The one Session of a board, as it was left. It saves itself from then on."""
        key = key_of(board)
        if not (session := self._sessions.get(key)):
            session = Session(self._context.puzzle_of(board.kind), board)
            if not (yield from session.restore(self._saved_play(board))):
                self._context.tell(say("progress.illegal_moves"))
            session.on_change = partial(self._save, session)
            session.on_change()
            self._sessions[key] = session
            self._recent.append(session)
        return session

    def remove_game(self, board: Board) -> None:
        self._sessions.pop(key_of(board), None)
        self.games.remove(board)

    def update(self, worker: Worker) -> None:
        """Grade finished games in the background, including those of an earlier visit."""
        self._grading = {
            waiting: self._grading.get(waiting) or Job(self._grade(waiting))
            for waiting in self.progress.ungraded
        }
        worker.run(next((job for job in self._grading.values() if not job.done), None))

    def refresh(self) -> bool:
        """Take in what another tab has saved. True if that has closed a Session to reopen."""
        for file in self._files:
            file.refresh()
        outdated = [
            key
            for key, session in self._sessions.items()
            if self._saved_play(session.board) != session.snapshot()
        ]
        for key in outdated:
            del self._sessions[key]
        return bool(outdated)

    def close_sessions(self) -> None:
        self._sessions.clear()

    def _saved_play(self, board: Board) -> SavedPlay:
        saved = self.games.get(board)
        return saved.play if saved else SavedPlay()

    def _save(self, session: Session) -> None:
        # The finish first: were the game killed in between, a star is worth more than a move.
        finish = session.finish
        if finish and finish.help is not Help.GIVEN and finish.result != session.puzzle.loss:
            self.progress.add_finish(session.board, finish)
            if self._date_of(session.board) == (today := self._today()):
                self.progress.note_played(today)
        self.games.keep(session.board, session.snapshot())

    def _grade(self, waiting: Ungraded) -> Work[None]:
        puzzle, session = self._context.puzzle_of(waiting.puzzle), self._sessions.get(waiting.board)
        board = board_of(puzzle.kind, waiting.board)
        coach = session.coach if session else Coach(puzzle, board)
        par, answer = (yield from coach.par.wait()), (yield from coach.answer.wait())
        graded = grade(puzzle, waiting.finish, par, answer)
        if date := self._date_of(board):
            marks = yield from marks_of((yield from self.session(board)), waiting.finish)
            self.progress.note_day(date, puzzle.kind, DailyResult(graded.stars, graded.gap, marks))
        self.progress.award(waiting, graded.stars)

    def _date_of(self, board: Board) -> str:
        """Empty unless it is a daily puzzle."""
        saved = self.games.get(board)
        return Origin.read(saved.origin).detail_if(DAILY) if saved else ""


def marks_of(session: Session, finish: Finish) -> Work[str]:
    """One for each leg of the latest line that ends in that way."""
    puzzle, marks = session.puzzle, ""
    ends = (it for it in reversed(session.positions) if puzzle.is_over(it.state))
    end = next((it for it in ends if puzzle.result(it.state) == finish.result), session.start)
    review = Review(session.coach, end)
    yield from review.solve(review.legs[:MOST_MARKS])
    for leg, cost in sorted(review.costs().items()):
        moves = review.stops[leg + 1].history()[review.stops[leg].depth + 1 :]
        at_once = all(map(session.was_first_try, moves))
        marks += COSTLY if cost.amount else FIRST_TRY if at_once else LATER_TRY
    return marks
