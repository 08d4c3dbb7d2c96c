"""A reef row by row, for a screen reader."""

from game.core.message import Argument, Message, say
from game.problems.adult.story import way
from game.puzzles.adult.intentions import upcoming
from game.puzzles.adult.latest import Latest
from game.rules.adult import PLAYER, Reef, is_over
from game.rules.board import Cell


@Latest
def read_rows(reef: Reef) -> list[Message]:
    side, words = reef.side, dict[Cell, Message]()
    for cell, owner in enumerate(reef.owners):
        if count := reef.time_left(cell):
            words[cell] = say("adult.read.scent", number=owner, count=count, column=cell % side + 1)
    for (number, cell, facing), to in zip(reef.sharks, upcoming(reef), strict=True):
        key = "adult.read.going" if to.cell != cell else "adult.read.stuck"
        if number == PLAYER or is_over(reef):
            key = "adult.read.shark"
        column = cell % side + 1
        words[cell] = say(key, number=number, facing=way(facing), way=way(to.facing), column=column)
    rows: list[list[Argument]] = [[] for _ in range(side)]
    for cell in sorted(words):
        rows[cell // side].append(words[cell])
    return [
        say("stage.row", row=number, cells=row or say("adult.read.water"))
        for number, row in enumerate(rows, start=1)
    ]
