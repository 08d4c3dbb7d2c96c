"""The list of puzzles. Each has a folder here, and everything else reaches it through `Parts`."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.puzzles.adult import Adult
from game.puzzles.baby import Baby
from game.puzzles.parts import Parts
from game.puzzles.teen import Teen
from game.rules.board import Board, State

if TYPE_CHECKING:
    from game.checking.problem import Problem
    from game.engine.puzzle import Puzzle


def listed(parts: Parts[State]) -> Parts[Board]:
    """To shared code every state is just a `Board`, so it can assume nothing more of one.

    This is safe because a board only ever goes back to the parts of its own `kind`.
    """
    return cast("Parts[Board]", parts)


PUZZLES = {
    "teen": listed(Teen()),
    "baby": listed(Baby()),
    "adult": listed(Adult()),
}


def problems() -> dict[str, Problem[Board]]:
    return {kind: parts.problem for kind, parts in PUZZLES.items()}


def puzzle_of(kind: str) -> Puzzle[Board]:
    return PUZZLES[kind].puzzle
