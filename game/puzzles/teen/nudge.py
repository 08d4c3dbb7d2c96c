"""A reason to prefer the best jump, which looking three bites ahead can check."""

from game.core.message import say
from game.engine.puzzle import Nudge
from game.rules.teen import Sea, jumps, turn
from game.solvers.teen import Line

SIGHT = 3  # bites that a player can look ahead. Every level can be solved with that many.

Bites = tuple[int, ...]  # the numbers of the fish eaten


def bites(sea: Sea, line: Line) -> Bites:
    return (sea.grid[line[0]], *bites(turn(sea, line[0]), line[1:])) if line else ()


def lines_in_sight(sea: Sea, depth: int = SIGHT) -> list[Line]:
    """Each goes that deep, unless the game ends first."""
    cells = jumps(sea) if depth else []
    return [(it, *rest) for it in cells for rest in lines_in_sight(turn(sea, it), depth - 1)] or [
        ()
    ]


def nudge(sea: Sea, line: Line) -> Nudge:
    """The plainest thing that sets the best line apart from those that start with another jump."""
    best = bites(sea, line[:SIGHT])
    others = [bites(sea, it) for it in lines_in_sight(sea) if it[0] != line[0]]
    if not others:
        return Nudge(say("teen.nudge.only"))
    longest, most = max(map(len, others)), max(map(sum, others))
    if len(line) == 1:
        return Nudge(say("teen.nudge.cash_in" if longest > 1 else "teen.nudge.all_last"))
    if longest < len(best):
        return Nudge(say("teen.nudge.dead_ends", count=longest))
    prize = max(best)
    if prize != best[0] and not any(prize in it for it in others):
        says = say("teen.nudge.prize", fish=prize, count=best.index(prize) + 1)
        return Nudge(says, sea.grid.index(prize))
    if sum(best) > most:
        return Nudge(say("teen.nudge.sum", count=len(best), points=sum(best), others=most))
    return Nudge(say("teen.nudge.patience", count=len(best), points=sum(best)))
