"""Adult shark: the judge's answer, and the player's best chase. See docs/solvers.md.

rule     the judge's answer, by simulation
bounds   what a glance tells: that a game cannot be won, or not before some second
beam     a breadth-first search that keeps only so many reefs of each second
chase    the best chase, from wider and wider beams
"""

from game.solvers.adult.chase import BUDGET, best_chase
from game.solvers.adult.rule import answer, answering, simulate

__all__ = ["BUDGET", "answer", "answering", "best_chase", "simulate"]
