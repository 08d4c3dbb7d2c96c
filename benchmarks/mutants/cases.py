"""Boards with their answers, as the JavaScript side reads them."""

import json
from itertools import islice

from game.boards.writer import write
from game.problems.problem import random_boards


def cases(problem, boards):
    return [
        {"numbers": [int(word) for word in write(board).split()], "answer": problem.answer(board)}
        for board in boards
    ]


def random_cases(problem, kind, count, folder):
    """The file that holds them. One from an earlier run is kept, since seas are slow to make."""
    file = folder / f"{kind}-{count}.json"
    if not file.exists():
        made = cases(problem, islice(random_boards(problem, seed=1), count))
        file.write_text(json.dumps(made), encoding="ascii")
    return file
