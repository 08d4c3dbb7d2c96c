"""The first step at which a program parts from the rule, going only by trusted readings."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.checking.watching.readings import SLACKS, Trusted, shared_columns
from game.checking.watching.recording import Path, numbers, spell
from game.checking.watching.suspicion import (
    Divergence,
    Sighting,
    Sign,
    Suspicion,
    last_write,
    mismatch,
    suspicion,
)
from game.checking.watching.watched import Column, Watched
from game.core.message import say


def find_divergence(runs: Sequence[Watched], readings: Sequence[Trusted]) -> Divergence | None:
    """In the first run."""
    if not any(it.reading.column.is_table for it in readings) and (first := first_misstep(runs)):
        return first
    every = [[it for each in readings if (it := suspicion(run, each))] for run in runs]
    found = sorted(every[0], key=lambda it: (it.divergence.moment, it.rank))
    skips = [
        (run, it)
        for run, each in zip(runs, every, strict=True)
        for it in each
        if it.sign is Sign.SKIPPED
    ]
    if any(is_put_off(run, it.divergence, readings) for run, it in skips):
        # It searches in another order, which is no fault. Only the first round can be compared.
        found = [it for it in found if it.divergence.stage <= runs[0].course.end_of_round(1)]
    elif not found:
        return wrong_total(runs, readings)
    return most_telling(found) if found else None


def most_telling(found: list[Suspicion]) -> Divergence:
    """Of the earliest step. Once a table is wrong, counters and moving on mean little."""
    tables = [it.divergence for it in found if it.sign <= Sign.STOPPED]
    stage = min((it.stage for it in tables), default=math.inf)
    moment = min((it.moment for it in tables), default=math.inf)
    found = [
        it
        for it in found
        if it.sign is not Sign.WENT_ON or it.divergence.moment <= moment
        if it.sign is not Sign.IN_A_COUNTER or it.divergence.stage + 1 < stage
    ]
    when = min(found, key=lambda it: it.divergence.stage).when
    return min((it for it in found if it.when == when), key=lambda it: it.sign).divergence


def is_put_off(run: Watched, skip: Divergence, readings: Sequence[Trusted]) -> bool:
    """Whether a branch that was passed over is taken later."""
    columns = {it.reading.column for it in readings if it.reading.column.is_table}
    # A bite alone leaves a list of pieces as it was, so it is the rest of that round that tells.
    stage = run.course.end_of_round(skip.stage)
    return any(run.comes(it, stage, int(skip.moment)) for it in columns)


def first_misstep(runs: Sequence[Watched]) -> Divergence | None:
    """For a program that is wrong from its first move, on every board.

    All that is known is which grid holds the board as it is given. That grid is to blame if it
    never shows the rule's first move, and puts a piece in a cell which that move leaves alone.
    """
    run, columns = runs[0], (shared_columns(runs, range(it, it + 1), len(runs)) for it in (0, 1))
    grids = [it for each in columns for it in each if len(it.layout.axes) == 2 < len(runs)]
    found = (it for column in grids if (it := misplaced_piece(run, column)))
    return min(found, key=lambda it: it.moment, default=None)


def misplaced_piece(run: Watched, column: Column) -> Divergence | None:
    tables = (run.course.tables(it)[column.quantity] for it in range(len(run.course.beats) + 1))
    steps = enumerate(pairwise(tables), start=1)
    moves = (
        (at, old, new) for at, (old, new) in steps if any(n for _, n in new.items() - old.items())
    )
    stage, start, due = next(moves, (0, {}, {}))
    if not stage or run.comes(column, stage, 0):
        return None
    history, is_ready = run.recording.variables[column.variable], False
    left_alone = [index for index in start if start[index] == due[index]]
    for version, (moment, line, *_) in enumerate(history):
        old, new = (run.numbers(column, it) for it in (version - 1, version))
        put = {new.get(it) for it in left_alone if new.get(it) not in (old.get(it), start[it])}
        if is_ready and any(put & {*start.values()}):
            return mismatch(run, Sighting(column, line, moment, stage - 1, stage, True)).divergence
        is_ready = is_ready or not run.faults(column, version, stage - 1).wrong
    return None


def wrong_total(runs: Sequence[Watched], readings: Sequence[Trusted]) -> Divergence | None:
    """Only if a table was followed through every step, so that what is left is the counting."""
    run = runs[0]
    followed = [
        reading.column.variable
        for reading, _, strict in readings
        if reading.column.is_table and run.is_whole(reading)
        if not (it := run.agreement(reading, strict)).broken and it.slack in SLACKS
        if run.comes(reading.column, len(run.course.beats), 0)
    ]
    if not followed or run.printed is None or run.is_right:
        return None
    answer, stage = run.course.problem.answer(run.course.board), len(run.course.beats)
    says = say("watched.total", variable=spell(followed[0]), printed=str(run.printed), due=answer)
    if not (kept := answer_keeper(runs)):
        return Divergence(None, says, stage, math.inf, followed[0])
    variable, path = kept
    history = run.recording.variables[variable]
    moment, line, *_ = last_write(history, len(history) - 1, path)
    says = say("watched.counted", total=says, line=line, entry=spell(variable, path))
    return Divergence(line, says, stage, moment, variable, paths=(path,))


def answer_keeper(runs: Sequence[Watched]) -> tuple[str, Path] | None:
    """The number that always ends up as what is printed. Of several, the first to do so."""
    answered = [it for it in runs if it.printed is not None]
    if len({it.printed for it in answered}) < 3:
        return None
    each = [
        {
            (name, path): last_write(history, len(history) - 1, path).moment
            for name, history in run.recording.variables.items()
            for path, number in numbers(history[-1].value)
            if number == run.printed and name not in run.recording.muted
        }
        for run in answered
    ]
    always = [it for it in each[0] if all(it in other for other in each)]
    return min(always, key=each[0].__getitem__, default=None)
