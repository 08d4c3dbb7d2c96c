"""Each puzzle behind one interface: how it is played, solved and told step by step."""

from typing import Any

from game.core.kinds import part
from game.puzzles.puzzle import Puzzle


def puzzle_of(kind: str) -> Puzzle[Any]:
    puzzle: Puzzle[Any] = part("puzzles", kind).PUZZLE
    return puzzle
