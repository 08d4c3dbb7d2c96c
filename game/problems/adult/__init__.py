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
    clues=r"(19237)|(어른|adult)|(smell|scent|냄새)|(\b100[01]\b)|(\bn\W{1,4}m\W{1,4}k\b)",
)
