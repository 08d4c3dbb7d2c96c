"""Every step of a solution, as text for people or JSON for programs. Both are streamed."""

import json
from collections.abc import Iterable, Iterator

from game.cli.console import spell
from game.cli.solution import Solution
from game.core.message import say
from game.engine.beat import Beat, spell_facts
from game.puzzles import puzzle_of
from game.rules.board import Board

JSON_VERSION = 1


def beats(solution: Solution) -> Iterator[Beat[Board]]:
    board = solution.level.board
    return puzzle_of(board.kind).tell_game(board, solution.best)


def sentence(beat: Beat[Board]) -> str:
    return " ".join(spell(words) for words in (beat.says, beat.detail) if words)


def as_text(solutions: Iterable[Solution]) -> Iterator[str]:
    for solution in solutions:
        board = solution.level.board
        puzzle, name = puzzle_of(board.kind), say(f"{board.kind}.name")
        yield (
            spell(say("solve.trace_board", board=solution.number, puzzle=name, side=board.side))
            + "\n"
        )
        for number, beat in enumerate(beats(solution), start=1):
            totals = {
                name: it for name, it in puzzle.snapshot(beat.state).items() if isinstance(it, int)
            }
            yield f"\n{number}. {beat.name}: {sentence(beat)}\n"
            if facts := spell_facts(beat.act.facts()):
                yield f"   {facts}\n"
            rows = puzzle.sketch(beat.state)
            width = max(len(word) for row in rows for word in row)
            yield from ("   " + " ".join(word.rjust(width) for word in row) + "\n" for row in rows)
            yield f"   {spell_facts(dict(totals))}\n"
        yield "\n" + spell(say("solve.trace_result", result=solution.result)) + "\n\n"


def as_json(solutions: Iterable[Solution]) -> Iterator[str]:
    yield f'{{"version": {JSON_VERSION}, "boards": ['
    for solution in solutions:
        level, best = solution.level, solution.best
        puzzle = puzzle_of(level.board.kind)
        head: dict[str, object] = {
            "puzzle": puzzle.kind,
            "title": level.title,
            "side": level.board.side,
            "answer": solution.answer,
        }
        if best:
            head["optimal"] = {"result": best.result, "proven": best.proven, "bound": best.bound}
        yield ("," if solution.number > 1 else "") + f'\n{json.dumps(head)[:-1]}, "steps": ['
        for index, beat in enumerate(beats(solution)):
            step = {"event": beat.name, **beat.act.facts(), "text": sentence(beat)}
            yield (
                ("," if index else "")
                + "\n"
                + json.dumps({**step, "after": puzzle.snapshot(beat.state)})
            )
        yield "\n]}"
    yield "\n]}\n"
