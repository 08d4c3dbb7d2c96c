"""Long computations as generators, so that a game loop can run them between frames.

Work yields after about a millisecond at most, and returns its result at the end.
"""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[None, None, Result]


def finish(work: Work[Result]) -> Result:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
