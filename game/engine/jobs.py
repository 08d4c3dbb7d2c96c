"""Background work without threads: the front end calls `think` between frames."""

from typing import Generic, TypeVar

from game.core.message import GameError
from game.core.work import Work

Result = TypeVar("Result", covariant=True)


class Job(Generic[Result]):
    """Some work, and its result once there is one. Looking at a job never advances it."""

    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self.started = self.done = False
        self.result: Result | None = None
        self.refusal: GameError | None = None

    def step(self) -> None:
        self.started = self.done = True  # so that work with a bug in it is not tried again
        try:
            next(self._work)
            self.done = False
        except StopIteration as finished:
            self.result = finished.value
        except GameError as error:
            self.refusal = error

    def wait(self) -> Work[Result]:
        """For other work that needs the result. It steps this job until that is there."""
        while not self.done:
            self.step()
            yield
        assert self.result is not None, "only a job that gives a result can be waited for"
        return self.result


class Worker:
    """Works only on what the latest update asked for, so nothing stale ever needs cancelling."""

    def __init__(self) -> None:
        self._wanted: list[Job[object]] = []

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def clear(self) -> None:
        self._wanted = []

    def run(self, *jobs: Job[object] | None) -> None:
        """A new job takes its first step now, so that one with nothing to do shows no wait."""
        for job in filter(None, jobs):
            if not job.started:
                job.step()
            if not job.done and job not in self._wanted:
                self._wanted.append(job)

    def think(self) -> None:
        """One step of one job, taking turns so that a long job holds up no short one."""
        if self._wanted:
            job = self._wanted.pop(0)
            if not job.done:
                job.step()
            self.run(job)
