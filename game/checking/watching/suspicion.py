"""What one trusted reading finds wrong in a run, and the words for it."""

import math
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import groupby
from typing import NamedTuple

from game.checking.watching.course import Index, Table
from game.checking.watching.readings import Trusted
from game.checking.watching.recording import Change, Path, number_at, spell
from game.checking.watching.watched import Column, Reading, Watched
from game.core.message import Message, say
from game.mistakes import explanations_of

Rows = list[Sequence[str]]


class Divergence(NamedTuple):
    line: int | None
    says: Message
    stage: int  # of the rule
    moment: float  # of the recording, at which it shows
    variable: str = ""
    why: Message | None = None  # what the rule does there
    paths: tuple[Path, ...] = ()  # at which the variable is wrong, first the one that `says` names
    states: tuple[Rows, Rows] | None = None  # the variable's, and the rule's in the same terms


class Sighting(NamedTuple):
    """A variable that is not as it should be."""

    column: Column
    line: int
    moment: int
    since: int  # the stage at which it was last right
    stage: int  # that it should be at
    strict: bool


class Sign(IntEnum):
    """Of several in one step, the first in this order says most."""

    SKIPPED = auto()
    IN_A_TABLE = auto()
    STOPPED = auto()
    WENT_ON = auto()
    IN_A_COUNTER = auto()


class Suspicion(NamedTuple):
    when: Message
    sign: Sign
    divergence: Divergence
    rank: tuple[int, ...] = ()  # among those that show at one moment


def suspicion(run: Watched, trusted: Trusted) -> Suspicion | None:
    reading, slack, strict = trusted
    agreement, (moments, stages) = run.agreement(reading, strict), run.schedule(reading)
    passes, column = agreement.passes, reading.column
    if passes >= len(stages) - 1:  # it has kept up with all the rule's steps
        if not (agreement.broken and run.course.whole):
            return None
        if slack != 1:
            is_sure = not reading.rhythm.before and (passes or slack == 0)
            return one_more(run, reading, moments[passes], stages[-1]) if is_sure else None
    stage = stages[passes]
    # Unless the reading is proved, its place may be the wrong one to look at.
    if slack is None and (not passes or run.comes(column, stage, moments[passes - 1] + 1)):
        return None
    if agreement.broken:
        return at_a_wrong_pass(run, trusted, passes)
    stops = column.is_table and not slack and run.printed is not None and run.is_whole(reading)
    return left_out(run, reading, stage, math.inf) if stops else None


def at_a_wrong_pass(run: Watched, trusted: Trusted, passes: int) -> Suspicion | None:
    reading, slack, strict = trusted
    (moments, stages), column, sequel = run.schedule(reading), reading.column, run.course.sequel
    moment, stage, since = moments[passes], stages[passes], [0, *stages][passes]
    if (version := run.version(column.variable, moment)) < 0:
        return None
    other_branches = (it for it in stages[passes:-1] if it not in sequel(stage))
    faults = (run.faults(column, version, it) for it in other_branches if column.is_table)
    if any(not (wrong or (left and strict)) for wrong, left in faults):
        return left_out(run, reading, stage, moment)
    depths = run.recording.depths
    if stage not in sequel(since) and depths[moment] > depths[moments[passes - 1]]:
        return one_more(run, reading, moment, sequel(since)[-1])
    line = reading.place[0]
    if slack is None and (write := first_wrong_write(run, column, version, since, stage)):
        moment, line = write.moment, write.line
    return mismatch(run, Sighting(column, line, moment, since, stage, strict))


def first_wrong_write(
    run: Watched, column: Column, version: int, since: int, stage: int
) -> Change | None:
    """From this version on, the first with a number that is that of neither stage."""
    history = run.recording.variables[column.variable]
    for later in range(version, len(history)):
        old, new = (run.faults(column, later, it).wrong for it in (since, stage))
        if {*old} & {*new}:
            return history[later]
    return None


def left_out(run: Watched, reading: Reading, stage: int, moment: float) -> Suspicion:
    """The program is in another branch of its search by this moment, or else has ended."""
    column, (line, _), rhythm = reading
    when, why = narrate(run, step := stage + rhythm.before, ())
    sign = Sign.STOPPED if moment == math.inf else Sign.SKIPPED
    key = "watched.stops" if sign is Sign.STOPPED else "watched.skips"
    is_writer = any(it.line == line for it in run.recording.variables.get(column.variable, ()))
    found = Divergence(line, say(key, when=when, line=line), step, moment, column.variable, why)
    return Suspicion(when, sign, found, (step, rhythm.before, not is_writer))


def one_more(run: Watched, reading: Reading, moment: int, stage: int) -> Suspicion | None:
    """The program goes on where the rule ends, or where the rule's search backs up."""
    variable = reading.column.variable
    if (version := run.version(variable, moment)) < 0 or not reading.column.is_table:
        return None
    (when, why), line = narrate(run, stage, ()), run.recording.variables[variable][version].line
    says = say("watched.goes_on", when=when, line=line, variable=spell(variable))
    return Suspicion(when, Sign.WENT_ON, Divergence(line, says, stage, moment, variable, why))


def mismatch(run: Watched, sighting: Sighting) -> Suspicion:
    column, line, moment, since, stage, strict = sighting
    history, version = (
        run.recording.variables[column.variable],
        run.version(column.variable, moment),
    )
    own, due = run.numbers(column, version), run.course.tables(stage)[column.quantity]
    wrong, left = run.faults(column, version, stage)
    paths = {it: run.paths(column.quantity, column.layout)[it] for it in wrong + left * strict}
    writes = {index: last_write(history, version, path) for index, path in paths.items()}

    def as_at(stage: int) -> set[Index]:
        return {*paths}.difference(*run.faults(column, version, stage))

    branch_ends = (it for it in range(since, stage) if it + 1 not in run.course.sequel(it))
    left_over, untouched = next(map(as_at, branch_ends), set()), as_at(since)
    pieces = {*due.values(), *run.course.tables(0)[column.quantity].values()} - {None}
    ranks = {
        it: (it not in left_over, it in untouched, own[it] not in pieces, writes[it].moment)
        for it in paths
    }
    index = min(paths, key=ranks.__getitem__)
    when, why = narrate(run, stage, [index[0] + 1] if len(index) == 1 else [own[index], due[index]])
    key = "watched.keeps" if index in untouched else "watched.sets"
    if index in left_over:
        key, why = "watched.left_over", None
    line = line if key == "watched.keeps" else writes[index].line
    says = say(
        key,
        when=when,
        line=line,
        by=writes[index].line,
        entry=spell(column.variable, paths[index]),
        seen=as_kept(column, own[index]) or say("watched.nothing"),
        due=as_kept(column, due[index]) or say("watched.nothing"),
    )
    states = (as_table(column, own), as_table(column, due)) if column.is_table else None
    marked = (paths.pop(index), *paths.values())
    found = Divergence(line, says, stage, moment, column.variable, why, marked, states)
    sign = Sign.IN_A_TABLE if column.is_table else Sign.IN_A_COUNTER
    return Suspicion(when, sign, found, ranks[index])


def last_write(history: list[Change], version: int, path: Path) -> Change:
    number = number_at(history[version].value, path)
    while version and number_at(history[version - 1].value, path) == number:
        version -= 1
    return history[version]


def narrate(
    run: Watched, stage: int, pieces: Sequence[int | None]
) -> tuple[Message, Message | None]:
    """The name of the step that ends at a stage, and what the rule does in it."""
    if not (beats := run.course.beats[:stage]):
        return say("watched.at_the_start"), None
    if tell := explanations_of(run.course.board.kind).tell_step:
        return tell(beats, [it for it in pieces if it is not None])
    return say("watched.step", count=stage), beats[-1].says


def as_kept(column: Column, number: int | None) -> str:
    return "" if number is None else str(number + column.layout.shift)


def as_table(column: Column, table: Table) -> Rows:
    rows = groupby(table, key=lambda index: index[:-1])
    return [[as_kept(column, table[index]) or "." for index in row] for _, row in rows]
