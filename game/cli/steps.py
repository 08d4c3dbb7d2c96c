"""Every step of a solution, as text for people or JSON for programs. Both are streamed."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.boards.level import Level
from game.cli.console import spell
from game.core.message import Message, say
from game.problems import problem_of
from game.problems.beat import Beat, as_rows, spell_facts
from game.problems.problem import Problem
from game.puzzles import puzzle_of
from game.rules.board import Board
from game.solvers.plan import Plan

JSON_VERSION = 1
MEGABYTE = 10**6
LARGE = 10  # megabytes: a terminal takes many seconds over more, and nobody reads it
SAMPLE = 100  # steps that are written out, to learn the size of one


class Solution(NamedTuple):
    number: int
    level: Level
    answer: int
    best: Plan | None  # only with --optimal

    @property
    def problem(self) -> Problem[Board]:
        return problem_of(self.level.board.kind)

    @property
    def result(self) -> int:
        return self.best.result if self.best else self.answer

    @property
    def proven(self) -> bool:
        return not self.best or self.best.proven


def beats(solution: Solution) -> Iterator[Beat[Board]]:
    board, best = solution.level.board, solution.best
    return puzzle_of(board.kind).tell_plan(board, best) if best else solution.problem.steps(board)


def count_beats(solution: Solution) -> int:
    if (count := solution.problem.count_steps) and not solution.best:
        return count(solution.level.board)
    return sum(1 for _ in beats(solution))


def sentence(beat: Beat[Board]) -> str:
    return " ".join(spell(words) for words in (beat.says, beat.detail) if words)


def heading(solution: Solution) -> str:
    board = solution.level.board
    name = say(f"{board.kind}.name")
    return (
        spell(say("solve.trace_board", board=solution.number, puzzle=name, side=board.side)) + "\n"
    )


def ending(solution: Solution) -> str:
    """The result and, if that is no win, what it means."""
    board, best = solution.level.board, solution.best
    lines = [say("solve.trace_result", result=solution.result)]
    if best and (puzzle := puzzle_of(board.kind)).is_lost(best):
        lines.insert(0, say("solve.trace_lost", why=puzzle.why_lost(puzzle.opening(board))))
    elif solution.result == solution.problem.loss:
        lines.insert(0, say("solve.trace_none_found" if best else "solve.trace_rule_lost"))
    return "".join(f"{spell(line)}\n" for line in lines) + "\n"


def as_lines(solutions: Iterable[Solution]) -> Iterator[str]:
    """A line for each key step. Where a search goes back, the numbers do too."""
    for solution in solutions:
        problem = solution.problem
        yield heading(solution)
        for beat in beats(solution):
            if problem.key_step in ("", beat.name):
                facts = spell_facts({**beat.act.facts(), **problem.totals(beat.state)})
                yield f"{beat.name} {beat.position.depth}: {facts}\n"
        yield ending(solution)


def as_text(solutions: Iterable[Solution]) -> Iterator[str]:
    for solution in solutions:
        yield heading(solution)
        yield from text_steps(solution)
        yield "\n" + ending(solution)


def text_steps(solution: Solution) -> Iterator[str]:
    problem = solution.problem
    for number, beat in enumerate(beats(solution), start=1):
        rows = as_rows(beat.state.side, [face.text for face in problem.cells(beat.state)])
        width = max(len(word) for row in rows for word in row)
        lines = [
            *filter(None, [spell_facts(beat.act.facts())]),
            *(" ".join(word.rjust(width) for word in row) for row in rows),
            spell_facts({**problem.totals(beat.state)}),
        ]
        yield f"\n{number}. {beat.name}: {sentence(beat)}\n" + "".join(f"   {it}\n" for it in lines)


def as_json(solutions: Iterable[Solution]) -> Iterator[str]:
    yield f'{{"version": {JSON_VERSION}, "boards": ['
    for solution in solutions:
        level, best = solution.level, solution.best
        head: dict[str, object] = {
            "puzzle": level.board.kind,
            "title": level.title,
            "side": level.board.side,
            "answer": solution.answer,
        }
        if best:
            head["optimal"] = {"result": best.result, "proven": best.proven, "bound": best.bound}
        yield ("," if solution.number > 1 else "") + f'\n{json.dumps(head)[:-1]}, "steps": ['
        yield from json_steps(solution)
        yield "\n]}"
    yield "\n]}\n"


def json_steps(solution: Solution) -> Iterator[str]:
    for index, beat in enumerate(beats(solution)):
        step = {"event": beat.name, **beat.act.facts(), "text": sentence(beat)}
        yield (",\n" if index else "\n") + json.dumps(
            {**step, "after": solution.problem.facts(beat.state)}
        )


Writer = Callable[[Solution], Iterator[str]]  # the text of each step


def estimate(solutions: Iterable[Solution], steps: Writer) -> float:
    """In characters. Steps are much alike on boards of one puzzle and side."""
    samples: dict[tuple[str, int], list[int]] = {}
    total = 0.0
    for solution in solutions:
        board = solution.level.board
        sample = samples.setdefault((board.kind, board.side), [])
        sample += map(len, islice(steps(solution), SAMPLE - len(sample)))
        total += count_beats(solution) * sum(sample) / max(len(sample), 1)
    return total


def size_warning(solutions: Sequence[Solution], steps: Writer) -> Message | None:
    megabytes = round(estimate(solutions, steps) / MEGABYTE)
    rounded = round(megabytes, 2 - len(str(megabytes)))  # to two figures
    return say("solve.large_trace", megabytes=rounded) if megabytes >= LARGE else None
