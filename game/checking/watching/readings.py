"""Learns how a program keeps the rule's quantities: which readings of its runs can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import NamedTuple

from game.checking.watching.course import Course, Rhythm
from game.checking.watching.layouts import Layout
from game.checking.watching.recording import Place
from game.checking.watching.watched import Agreement, Column, Reading, Watched

CHANGES_TO_TRUST = 5  # that a reading has seen made just as the rule makes them
RUNS_TO_PROVE = 2  # that it has followed from start to end
RUNS_TO_GLANCE_AT = 3  # which is enough to drop most readings
SLACKS = 0, 1  # a loop may be begun once more, to find that there is nothing left to do

Agreements = dict[Reading, list[Agreement]]  # one for each run


class Trusted(NamedTuple):
    reading: Reading
    slack: int | None  # if it has followed whole runs, which all had this
    strict: bool  # the variable does not keep the pieces that the rule removes


def trusted_readings(runs: Sequence[Watched]) -> list[Trusted]:
    """The first run is the one that failed.

    A place that is passed as often as the rule takes a step is the likeliest. A program that
    always goes wrong has none, and can only be read from the steps before it does.
    """
    places = dict.fromkeys(place for run in runs for place in run.recording.passes)
    rhythms = shared_rhythms([run.course for run in runs])
    fitting = {it for it in product(places, rhythms) if counts_fit(runs, *it)}
    steady = sorted({place for place, _ in fitting})
    columns = shared_columns(runs, range(1, 4), RUNS_TO_PROVE)
    likely = [
        it for each in columns for it in promising(runs, each, steady, rhythms) if it[1:] in fitting
    ]
    trusted = sift(runs, dict.fromkeys(likely))
    if any(it.reading.column.is_table and it.slack is not None for it in trusted):
        return trusted
    columns += shared_columns(runs, range(2), max(RUNS_TO_PROVE, len(runs) - 2))
    others = (promising(runs, it, places, rhythms) for it in dict.fromkeys(columns) if it.is_table)
    return sift(runs, dict.fromkeys(chain(likely, *others)))


def promising(
    runs: Sequence[Watched], column: Column, places: Iterable[Place], rhythms: Sequence[Rhythm]
) -> Iterator[Reading]:
    """The readings that are right at their first two passes in some run."""
    for run in runs[:RUNS_TO_GLANCE_AT]:
        alike = defaultdict(list)  # the places that see the same two versions
        for place in places:
            if len(first := run.recording.passes.get(place, [])[:2]) == 2:
                alike[tuple(run.version(column.variable, it) for it in first)].append(place)
        for versions, rhythm in product(alike, rhythms):
            pairs = zip(versions, run.stages(rhythm), strict=False)
            is_lively = len({*versions}) == 2 or not column.is_table
            if is_lively and not any(run.faults(column, *it).wrong for it in pairs):
                yield from (Reading(column, place, rhythm) for place in alike[versions])


def shared_columns(runs: Sequence[Watched], changes: range, needed: int) -> list[Column]:
    found = Counter(column for run in runs for column in run.columns(changes))
    quantities = [*runs[0].course.tables(0)]
    shared = (column for column, count in found.items() if count >= needed)
    return sorted(shared, key=lambda it: (quantities.index(it.quantity), str(it)))


def shared_rhythms(courses: Sequence[Course]) -> list[Rhythm]:
    """Those that every board to learn from has. Of two that always coincide, only the first."""
    rhythms = [it for it in courses[-1].stages if all(it in other.stages for other in courses[1:])]
    distinct = {str([it.stages.get(rhythm) for it in courses]): rhythm for rhythm in rhythms[::-1]}
    return [*distinct.values()]


def counts_fit(runs: Sequence[Watched], place: Place, rhythm: Rhythm) -> bool:
    counts = ((it.recording.passes.get(place, ()), it.course.stages.get(rhythm, ())) for it in runs)
    slacks = [len(passes) - len(stages) for passes, stages in counts if passes]
    needed = max(RUNS_TO_PROVE, sum(run.is_right for run in runs) // 2)
    return any(slacks.count(it) >= needed for it in SLACKS)


def sift(runs: Sequence[Watched], readings: Iterable[Reading]) -> list[Trusted]:
    agreements: Agreements = {}
    for reading in readings:
        each = [run.agreement(reading) for run in runs]
        begins = 2 * sum(it.broken and not it.passes for it in each) <= len(each)
        if begins and sum(it.changes for it in each) >= CHANGES_TO_TRUST:
            agreements[reading] = each
    kept = unrefuted(runs, with_one_meaning(agreements))
    flawless = [flawless_quantities(kept, at) * run.is_right for at, run in enumerate(runs)]
    judged = (judge(reading, each, flawless) for reading, each in kept.items())
    return [it for it in judged if it]


def with_one_meaning(agreements: Agreements) -> Agreements:
    """On some boards two quantities look alike. A table holds the one that it follows best."""

    def merit(reading: Reading) -> tuple[bool, int]:
        return is_strict(agreements[reading]), sum(it.changes for it in agreements[reading])

    def numbers(column: Column) -> tuple[str, Layout]:
        return column.variable, column.layout._replace(shift=0)

    meaning = {numbers(it.column): it.column for it in sorted(agreements, key=merit)}
    return {
        reading: each
        for reading, each in agreements.items()
        if not reading.column.is_table or meaning[numbers(reading.column)] == reading.column
    }


def unrefuted(runs: Sequence[Watched], agreements: Agreements) -> Agreements:
    """A reading that sees a fault or an end is refuted by a better one that sees all go on well."""

    def agreed(reading: Reading) -> list[list[int]]:
        pairs = zip(runs, agreements[reading], strict=True)
        return [run.schedule(reading)[1][: it.passes] for run, it in pairs]

    def is_refuted(reading: Reading, run: Watched, agreement: Agreement) -> bool:
        stages = run.schedule(reading)[1][agreement.passes : -1]
        if not (stages and (agreement.broken or run.is_whole(reading))):
            return False
        seen = confirmed[run, reading.column.quantity, is_strict(agreements[reading])]
        return not seen.isdisjoint(run.course.sequel(stages[0]))

    confirmed, kept = defaultdict[tuple[Watched, str, bool], set[int]](set), set()
    for reading in sorted(agreements, key=lambda it: -sum(max(at, default=0) for at in agreed(it))):
        if not any(is_refuted(reading, *it) for it in zip(runs, agreements[reading], strict=True)):
            kept.add(reading)
            for run, stages in zip(runs, agreed(reading), strict=True):
                for strict in {False, is_strict(agreements[reading])}:  # a lax one sees too little
                    confirmed[run, reading.column.quantity, strict].update(stages)
    return {reading: each for reading, each in agreements.items() if reading in kept}


def flawless_quantities(agreements: Agreements, run: int) -> list[str]:
    """Those followed to the end of a run, with no fault seen. Tables, if any can be read."""
    readings = [it for it in agreements if it.column.is_table] or agreements
    followed = {it.column.quantity for it in readings if is_complete(agreements[it][run])}
    return [*followed - {it.column.quantity for it in readings if agreements[it][run].broken}]


def is_complete(agreement: Agreement) -> bool:
    return not agreement.broken and agreement.slack in SLACKS and agreement.changes > 0


def judge(reading: Reading, each: list[Agreement], flawless: list[list[str]]) -> Trusted | None:
    """A fault that the program was none the worse for casts doubt on the reading that saw it."""
    doubts = sum(bool(it.broken and others) for it, others in zip(each, flawless, strict=True))
    whole = [it for it in each[1:] if is_complete(it)]
    is_proved = len(whole) >= RUNS_TO_PROVE and len({it.slack for it in whole}) == 1
    signs = is_proved, not doubts
    is_trusted = any(signs) if reading.column.is_table else all(signs)  # a counter agrees by chance
    slack = whole[0].slack if is_proved else None
    return Trusted(reading, slack, is_strict(each)) if is_trusted else None


def is_strict(each: list[Agreement]) -> bool:
    clearing = sum(it.tidy and it.clears for it in each)
    return clearing >= max(RUNS_TO_PROVE, 2 * sum(not it.tidy for it in each))
