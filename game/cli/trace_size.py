"""Tells how long a trace will be, before any of it is printed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from game.cli.solution import Solution
from game.core.message import Message, say
from game.puzzles import puzzle_of

MEGABYTE = 10**6
LARGE = 10  # megabytes: a terminal takes many seconds over more, and nobody reads it
SAMPLE = 100  # steps that are written out, to learn the size of one

Writer = Callable[[Solution], Iterator[str]]  # the text of each step


def estimate(solutions: Iterable[Solution], steps: Writer) -> float:
    """In characters. Steps are much alike on boards of one puzzle and side."""
    samples: dict[tuple[str, int], list[int]] = {}
    total = 0.0
    for solution in solutions:
        board = solution.level.board
        sample = samples.setdefault((board.kind, board.side), [])
        sample += map(len, islice(steps(solution), SAMPLE - len(sample)))
        count = puzzle_of(board.kind).count_beats(board, solution.best)
        total += count * sum(sample) / max(len(sample), 1)
    return total


def warning(solutions: Sequence[Solution], steps: Writer) -> Message | None:
    megabytes = round(estimate(solutions, steps) / MEGABYTE)
    rounded = round(megabytes, 2 - len(str(megabytes)))  # to two figures
    return say("solve.large_trace", megabytes=rounded) if megabytes >= LARGE else None
