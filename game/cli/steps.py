"""Every step of a solution, as text for people or JSON for programs. Both are streamed."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.cli.console import spell
from game.cli.solution import Solution
from game.core.message import say
from game.engine.beat import Beat, Facts, spell_facts
from game.puzzles import puzzle_of
from game.rules.board import Board

JSON_VERSION = 1


def beats(solution: Solution) -> Iterator[Beat[Board]]:
    board = solution.level.board
    return puzzle_of(board.kind).tell_game(board, solution.best)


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
    puzzle, lines = puzzle_of(board.kind), [say("solve.trace_result", result=solution.result)]
    if best and puzzle.is_lost(best):
        lines.insert(0, say("solve.trace_lost", why=puzzle.why_lost(puzzle.opening(board))))
    elif solution.result == puzzle.loss:
        lines.insert(0, say("solve.trace_none_found" if best else "solve.trace_rule_lost"))
    return "".join(f"{spell(line)}\n" for line in lines) + "\n"


def totals(state: Board) -> Facts:
    facts = puzzle_of(state.kind).snapshot(state)
    return {name: it for name, it in facts.items() if isinstance(it, int)}


def as_lines(solutions: Iterable[Solution]) -> Iterator[str]:
    """A line for each milestone. Where a search goes back, the numbers do too."""
    for solution in solutions:
        puzzle = puzzle_of(solution.level.board.kind)
        yield heading(solution)
        for beat in beats(solution):
            if beat.name == puzzle.milestone_beat:
                line = [it.state for it in beat.position.history()]
                number = sum(puzzle.is_milestone(*step) for step in pairwise(line))
                facts = spell_facts({**beat.act.facts(), **totals(beat.state)})
                yield f"{beat.name} {number}: {facts}\n"
        yield ending(solution)


def as_text(solutions: Iterable[Solution]) -> Iterator[str]:
    for solution in solutions:
        yield heading(solution)
        yield from text_steps(solution)
        yield "\n" + ending(solution)


def text_steps(solution: Solution) -> Iterator[str]:
    puzzle = puzzle_of(solution.level.board.kind)
    for number, beat in enumerate(beats(solution), start=1):
        rows = puzzle.sketch(beat.state)
        width = max(len(word) for row in rows for word in row)
        lines = [
            *filter(None, [spell_facts(beat.act.facts())]),
            *(" ".join(word.rjust(width) for word in row) for row in rows),
            spell_facts(totals(beat.state)),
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
    puzzle = puzzle_of(solution.level.board.kind)
    for index, beat in enumerate(beats(solution)):
        step = {"event": beat.name, **beat.act.facts(), "text": sentence(beat)}
        yield (",\n" if index else "\n") + json.dumps(
            {**step, "after": puzzle.snapshot(beat.state)}
        )
