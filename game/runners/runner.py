"""Makes the runs that a check asks for, and on spare cores those that it is about to."""

import os
from collections.abc import Container, Iterable
from dataclasses import dataclass
from pathlib import Path

from game.checking.candidate import Request, RunMode
from game.checking.trial import Run
from game.core.work import Work
from game.runners.lane import Built, Lane
from game.runners.process import advance, wait

LANES = min(os.cpu_count() or 1, 6)  # each may need a gigabyte

Key = tuple[str, RunMode, str]


@dataclass
class StartedRun:
    request: Request
    lane: Lane
    work: Work[Run]
    run: Run | None = None


def key(request: Request) -> Key:
    return request.input, request.way, request.local_file


class Runner:
    def __init__(self, built: Built, folder: Path, lanes: int) -> None:
        self._lanes = [Lane(built, folder / f"lane-{number}") for number in range(lanes)]
        self._jobs: dict[Key, StartedRun] = {}

    def run(self, request: Request) -> Run:
        wanted = {key(it): it for it in (request, *request.ahead)}
        self._keep_only(wanted)
        self._advance(wanted.values())
        while not ((job := self._jobs.get(key(request))) and job.run):
            wait()
            self._advance(wanted.values())
        del self._jobs[key(request)]
        stopped_too_soon = job.run.timed_out and job.request.seconds < request.seconds
        return self.run(request._replace(ahead=())) if stopped_too_soon else job.run

    def close(self) -> None:
        self._keep_only(())
        for lane in self._lanes:
            lane.close()

    def _advance(self, wanted: Iterable[Request]) -> None:
        for job in self._jobs.values():
            job.run = job.run or advance(job.work)
        busy = [job.lane for job in self._jobs.values() if not job.run]
        free = (it for it in self._lanes if it not in busy)
        waiting = (it for it in wanted if key(it) not in self._jobs)
        for lane, request in zip(free, waiting, strict=False):
            self._jobs[key(request)] = job = StartedRun(request, lane, lane.running(request))
            job.run = advance(job.work)

    def _keep_only(self, wanted: Container[Key]) -> None:
        for unwanted in [it for it in self._jobs if it not in wanted]:
            self._jobs.pop(unwanted).work.close()
