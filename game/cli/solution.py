"""What `solve` has found for one board."""

from typing import NamedTuple

from game.boards.level import Level
from game.solvers.plan import Plan


class Solution(NamedTuple):
    number: int
    level: Level
    answer: int
    best: Plan | None  # only with --optimal

    @property
    def result(self) -> int:
        return self.best.result if self.best else self.answer

    @property
    def proven(self) -> bool:
        return not self.best or self.best.proven
