"""Adult shark, problem 19237."""

from game.problems.adult import cases, story, text
from game.problems.beat import Facts, as_rows
from game.problems.position import Position
from game.problems.problem import Face, Problem
from game.rules.adult import NEVER, WATER, Reef
from game.solvers.adult import answer


def cells(reef: Reef) -> list[Face]:
    """`2>` is shark 2 facing right, and `2:3` its scent with 3 seconds left."""
    left = map(reef.time_left, range(reef.side**2))
    words = [f"{reef.owners[cell]}:{time}" if time else "." for cell, time in enumerate(left)]
    for number, cell, facing in reef.sharks:
        words[cell] = f"{number}{'^v<>'[facing]}"
    return [Face(word) for word in words]


def facts(reef: Reef) -> Facts:
    left = [max(0, gone_at - reef.seconds) for gone_at in reef.gone_at]
    owners = [owner if time else WATER for owner, time in zip(reef.owners, left, strict=True)]
    return {
        "sharks": story.shark_facts(reef.side, reef.sharks),
        "scents": as_rows(reef.side, owners),
        "time_left": as_rows(reef.side, left),
        "rivals": len(reef.rivals),
        "seconds": reef.seconds,
    }


def variables(reef: Reef) -> Facts:
    side, living = reef.side, {shark.number: shark for shark in reef.sharks}
    sharks = [living.get(number + 1) for number in range(len(reef.preferences))]
    there = [*map({shark.cell: shark for shark in reef.sharks}.get, range(side**2))]
    left = [reef.time_left(cell) or None for cell in range(side**2)]
    return {
        "sharks": as_rows(side, [it and it.number for it in there]),
        "directions": as_rows(side, [it and it.facing for it in there]),
        "scents": as_rows(side, [time and it for it, time in zip(reef.owners, left, strict=True)]),
        "time_left": as_rows(side, left),
        "rows": [it and it.cell // side for it in sharks],
        "columns": [it and it.cell % side for it in sharks],
        "facings": [it and it.facing for it in sharks],
        "rivals": len(reef.rivals),
        "seconds": reef.seconds,
    }


PROBLEM: Problem[Reef] = Problem(
    "adult",
    text.FORMAT,
    lambda board: story.tell_rule(Position(board)),
    answer,
    cells,
    facts,
    cases.random_board,
    cases.smaller,
    key_step="second",
    loss=NEVER,
    in_limits=cases.in_limits,
    size=cases.size,
    describe=cases.describe,
    changes=cases.changes,
    traps=cases.traps,
    variables=variables,
    clues=r"(19237)|(어른|adult)|(smell|scent|냄새)|(\b100[01]\b)|(\bn\W{1,4}m\W{1,4}k\b)",
)
