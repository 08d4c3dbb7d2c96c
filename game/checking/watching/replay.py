"""What the check screen plays back: a program's variables, and the rule's steps beside them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.checking.watching.readings import Trusted
from game.checking.watching.recording import Change, Value, latest
from game.checking.watching.suspicion import Divergence
from game.checking.watching.watched import Column, Watched
from game.core.message import Message, say
from game.rules.board import Board

# A result crosses to the game, and is kept through a reload.
MOST_VARIABLES, MOST_CHANGES, CHANGES_AFTER_THE_FAULT, MOST_STEPS = 60, 300, 50, 300


class RuleStep(NamedTuple):
    moment: float  # by which the program has taken it too
    state: Board
    says: Message


class Replay(NamedTuple):
    variables: dict[str, list[Change]]  # the most telling first
    rule: list[RuleStep]
    in_step: bool  # whether the moments of the rule's steps are known
    partial: frozenset[str]  # the variables that have more changes than these


def replay_of(run: Watched, readings: Sequence[Trusted], fault: Divergence | None) -> Replay | None:
    recording, known = run.recording, {it.reading.column.variable for it in readings}

    def dullness(name: str) -> tuple[bool, ...]:
        history = recording.variables[name]
        rank = max(rank_of(it.value) for it in (history[0], history[-1]))
        blamed = fault and fault.variable == name
        return not blamed, len(history) == 1, not rank, name not in known, rank < 2

    def kept(history: list[Change]) -> list[Change]:
        end = min(
            latest(history, fault.moment if fault else 0) + CHANGES_AFTER_THE_FAULT, len(history)
        )
        return cropped(history[max(0, end - MOST_CHANGES) :][:MOST_CHANGES], run.course.board.side)

    names = sorted(recording.variables, key=dullness)[:MOST_VARIABLES]
    shown = {name: kept(recording.variables[name]) for name in names}
    partial = {it for it in names if len(shown[it]) < len(recording.variables[it])}
    partial |= {it for it in names if it in recording.muted or not recording.whole}
    steps = steps_in_step(run, readings, fault)
    rule = [rule_step(run, *it) for it in steps or steps_alone(run)]
    return Replay(shown, rule, bool(steps), frozenset(partial)) if shown else None


def rank_of(value: Value) -> int:
    return 1 + max(map(rank_of, value[:2]), default=0) if isinstance(value, list) else 0


def steps_in_step(
    run: Watched, readings: Sequence[Trusted], fault: Divergence | None
) -> list[tuple[float, int]]:
    """Moments with their stages, by the reading that follows the rule most closely."""

    def steps(trusted: Trusted) -> list[tuple[float, int]]:
        agreed = run.agreement(trusted.reading, trusted.strict).passes
        pairs = [*zip(*run.schedule(trusted.reading), strict=False)][:agreed]
        return [(float(at), stage) for at, stage in pairs if not fault or at < fault.moment]

    def closeness(trusted: Trusted) -> tuple[bool, int, bool]:
        reading, key = trusted.reading, run.course.problem.key_step
        return reading.column.is_table, run.agreement(reading).changes, reading.rhythm.step == key

    after = [it for it in readings if not it.reading.rhythm.before] or readings
    best = max(after, key=closeness, default=None)
    known = steps(best) if best else []
    if not (known or fault):
        return []
    start = (has_read_the_board(run, best.reading.column) if best else -1.0), 0
    if fault:
        return sorted([start, *known[-MOST_STEPS:], (fault.moment, fault.stage)])
    return sorted([start, *known[:MOST_STEPS]])


def has_read_the_board(run: Watched, column: Column) -> float:
    history = enumerate(run.recording.variables.get(column.variable, ()))
    return next((it.moment for at, it in history if not run.faults(column, at, 0).wrong), -1)


def steps_alone(run: Watched) -> list[tuple[float, int]]:
    state, stages = run.course.state, range(1, len(run.course.beats) + 1)
    changes = [it for it in stages if state(it) != state(it - 1)]
    return [(0.0, stage) for stage in (0, *changes[:MOST_STEPS])]


def rule_step(run: Watched, moment: float, stage: int) -> RuleStep:
    says = run.course.beats[stage - 1].says if stage else say("watched.as_given")
    return RuleStep(moment, run.course.state(stage), says)


def cropped(history: list[Change], side: int) -> list[Change]:
    """An array made for the largest board loses the rows and columns that are never used."""
    values, lengths = [it.value for it in history], []
    while lists := [*{id(it): it for it in values if isinstance(it, list)}.values()]:
        is_fixed, longest = len({*map(len, lists)}) == 1, max(map(len, lists))
        lengths.append(max(side, *map(used, lists)) if is_fixed else longest)
        values = [part for it in lists for part in it[: lengths[-1]]]
    done: dict[int, Value] = {}

    def crop(value: Value, depth: int) -> Value:
        if isinstance(value, list) and id(value) not in done:
            done[id(value)] = [crop(it, depth + 1) for it in value[: lengths[depth]]]
        return done.get(id(value), value)

    return [it._replace(value=crop(it.value, 0)) for it in history]


def used(items: list[Value]) -> int:
    """Its length without the padding, which is three or more items alike at the end."""
    count = len(items)
    while count and items[count - 1] == items[-1]:
        count -= 1
    return count if len(items) - count >= 3 else len(items)
