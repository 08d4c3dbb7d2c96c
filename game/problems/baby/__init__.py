"""Baby shark, problem 16236."""

from game.problems.baby import cases, story, text
from game.problems.beat import Facts, as_rows, coordinates
from game.problems.position import Position
from game.problems.problem import Face, Problem
from game.rules.baby import Aquarium
from game.solvers.baby import answer


def cells(tank: Aquarium) -> list[Face]:
    return [Face("S" if cell == tank.shark else str(size)) for cell, size in enumerate(tank.grid)]


def facts(tank: Aquarium) -> Facts:
    return {
        "fish": as_rows(tank.side, tank.grid),
        "shark": coordinates(tank.side, tank.shark),
        "size": tank.size,
        "meals": tank.meals,
        "seconds": tank.seconds,
    }


def variables(tank: Aquarium) -> Facts:
    return facts(tank) | {"fish": as_rows(tank.side, [size or None for size in tank.grid])}


PROBLEM: Problem[Aquarium] = Problem(
    "baby",
    text.FORMAT,
    lambda board: story.tell_hunt(Position(board)),
    answer,
    cells,
    facts,
    cases.random_board,
    cases.smaller,
    seconds=2,
    key_step="meal",
    in_limits=cases.in_limits,
    size=cases.size,
    describe=cases.describe,
    changes=cases.changes,
    traps=cases.traps,
    variables=variables,
    clues=r"(16236)|(아기|baby)|(==\s*9\b)|(bfs)|(queue|deque|heap)",
)
