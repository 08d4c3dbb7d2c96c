"""Work that the player is waiting for, such as reading a file. The screen stays usable."""

from collections.abc import Callable

from game.core.message import Message
from game.core.work import Work
from game.engine.jobs import Job, Worker
from game.screens.notices import Notices, draw_notice
from game.ui import theme
from game.ui.surface import Surface

PATIENCE = 0.25  # seconds; a task that takes longer says so
STEPS_AT_ONCE = 16  # most tasks need no more, and so show no wait


class Task:
    """One at a time: a new one calls off the last."""

    def __init__(self, worker: Worker, notices: Notices) -> None:
        self._worker, self._notices = worker, notices
        self._job: Job[object] | None = None
        self._says: Message | None = None
        self._age = 0.0

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, says: Message, work: Work[object]) -> None:
        """The work does whatever follows from it. A `GameError` from it becomes a notice."""
        self._job, self._says, self._age = Job(work), says, 0

    def cancel(self) -> None:
        self._job = None

    def update(self, seconds: float) -> None:
        if not (job := self._job):
            return
        self._age += seconds
        for _ in range(0 if job.started else STEPS_AT_ONCE):
            if not job.done:
                job.step()
        self._worker.run(job)
        if job.done:
            self.cancel()
            if job.refusal:
                self._notices.warn(job.refusal.message)

    def draw(self, ui: Surface, cancel: Callable[[], object]) -> bool:
        """True if it has taken long enough to be shown."""
        ui.moving |= self.running
        if not (self.running and self._says and self._age > PATIENCE):
            return False
        draw_notice(ui, self._says, theme.MUTED, cancel)
        return True
