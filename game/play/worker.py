"""Background work without threads: the front end calls `think` between frames."""

from typing import Any, Generic

from game.core.message import GameError
from game.core.work import Result, Work


class Job(Generic[Result]):
    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self.done = False
        self.result: Result | None = None
        self.refusal: GameError | None = None

    def step(self) -> None:
        try:
            next(self._work)
        except StopIteration as finished:
            self.done, self.result = True, finished.value
        except GameError as error:
            self.done, self.refusal = True, error


class Worker:
    """Works only on what the latest frame asked for, so nothing stale ever needs cancelling."""

    def __init__(self) -> None:
        self._wanted: list[Job[Any]] = []

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def start_frame(self) -> None:
        self._wanted = []

    def wait_for(self, job: Job[Result]) -> Result | None:
        """The job's result, or None while there is more to do."""
        if not job.done and job not in self._wanted:
            self._wanted.append(job)
        return job.result

    def think(self) -> None:
        """One step of one job, taking turns so that a long job holds up no short one."""
        if self._wanted:
            job = self._wanted.pop(0)
            job.step()
            self.wait_for(job)
