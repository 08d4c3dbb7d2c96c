"""Work whose result leads somewhere, such as reading a file. The screen stays usable meanwhile."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.message import Message
from game.core.work import Result, Work
from game.play.worker import Job, Worker
from game.screens.notices import Notices, draw_notice
from game.ui import theme
from game.ui.surface import Surface

PATIENCE = 0.25  # seconds; an errand that takes longer says so


class Errand(NamedTuple):
    says: Message
    job: Job[Any]
    then: Callable[[Any], object]


class Errands:
    """One at a time: a new one, or a move to another screen, calls off the last."""

    def __init__(self, worker: Worker, notices: Notices) -> None:
        self._worker, self._notices = worker, notices
        self.current: Errand | None = None
        self._age = 0.0
        self._refusal: Message | None = None

    def run(self, says: Message, work: Work[Result], then: Callable[[Result], object]) -> None:
        self.cancel()
        self.current = Errand(says, Job(work), then)

    def cancel(self) -> None:
        """Also takes down the last refusal, which is about something the player has left behind."""
        self._notices.withdraw(self._refusal)
        self.current, self._age = None, 0

    def pursue(self, elapsed: float) -> None:
        if not (errand := self.current):
            return
        self._age += elapsed
        result = self._worker.wait_for(errand.job)
        if errand.job.done:
            self.cancel()
            if errand.job.refusal:
                self._refusal = errand.job.refusal.message
                self._notices.warn(self._refusal)
            else:
                errand.then(result)

    def draw(self, ui: Surface) -> None:
        """What is taking a while, or else the notices."""
        ui.moving |= self.current is not None
        if self.current and self._age > PATIENCE:
            draw_notice(ui, self.current.says, theme.MUTED, self.cancel)
        else:
            self._notices.draw(ui)
