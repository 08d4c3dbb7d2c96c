"""Long computations as generators, so that a game loop can run them between frames.

Work yields after about a millisecond at most, and returns its result at the end.
"""

from collections.abc import Generator, Iterable
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[None, None, Result]


def paced(steps: Iterable[object], batch: int) -> Work[None]:
    """Go through steps that are too small to be worth a turn each."""
    for count, _ in enumerate(steps, start=1):
        if not count % batch:
            yield


def finish(work: Work[Result]) -> Result:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
