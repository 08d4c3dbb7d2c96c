"""Imaginary players. How they fare against the best chase says how hard a reef is, and how fair."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from game.core.work import Work
from game.rules.adult import Reef, Shark, is_over, next_moves, options, settle
from game.solvers.adult.bounds import distances, soonest

FEW_GAMES = 4

Outlook = tuple[int, ...]  # rivals left, then steps to the nearest or the second of the win


class Node:
    """A reef in the tree of all games. The tree grows as it is looked at, and players share it."""

    def __init__(self, reef: Reef) -> None:
        self.reef = reef

    @cached_property
    def branches(self) -> list["Node"]:
        reef = self.reef
        if is_over(reef):
            return []
        rivals = next_moves(reef)[1:]
        return [Node(settle(reef, [move, *rivals])) for move in options(reef, reef.sharks[0])]

    def outlook(self, seconds: int) -> Outlook:
        """The best that can be had so many seconds on. Lower is better."""
        if seconds and self.branches:
            return min(branch.outlook(seconds - 1) for branch in self.branches)
        steps_to, rivals = distances(self.reef.side)[self.reef.shark], self.reef.rivals
        return len(rivals), min((steps_to[it.cell] for it in rivals), default=self.reef.seconds)


Strategy = Callable[[Node], list[Node]]  # gives all the moves that look best to it


def least(node: Node, measure: Callable[[Node], Outlook]) -> list[Node]:
    measures = [measure(branch) for branch in node.branches]
    return [it for it, own in zip(node.branches, measures, strict=True) if own == min(measures)]


def toward(node: Node, rivals: Sequence[Shark]) -> list[Node]:
    steps_to = distances(node.reef.side)
    return least(node, lambda after: (min(steps_to[after.reef.shark][it.cell] for it in rivals),))


def follower(node: Node) -> list[Node]:
    """Heads for where the nearest rival is."""
    return toward(node, node.reef.rivals)


def interceptor(node: Node) -> list[Node]:
    """Heads for the nearest cell that a rival is about to enter."""
    return toward(node, next_moves(node.reef)[1:])


def planner(seconds: int) -> Strategy:
    """Looks some seconds ahead for the fewest rivals, and then for the nearest one."""
    return lambda node: least(node, lambda after: after.outlook(seconds - 1))


def by_the_rule(node: Node) -> list[Node]:
    return node.branches[:1]


def wanderer(node: Node) -> list[Node]:
    return node.branches


CHASERS = follower, interceptor


def good_time(start: Node, by: int) -> Work[int | None]:
    """A win by that second, found cheaply by following the few games that look best.

    The solver would do, but then tuning the solver would change the board of every seed.
    """
    ring = [start]
    for second in range(start.reef.seconds + 1, by + 1):
        following = (branch for node in ring for branch in node.branches)
        ring = sorted(following, key=lambda node: node.outlook(0))[:FEW_GAMES]
        if not ring[0].reef.rivals:
            return second
        yield
    return None


def can_make(start: Node, player: Strategy, par: int) -> Work[bool]:
    """Whether the player makes par if lucky in every tie."""
    for win in wins(start, player, par):
        if win:
            return True
        yield
    return False


def chance(start: Node, player: Strategy, par: int) -> Work[Fraction]:
    """That the player makes par, breaking ties at random."""
    total = Fraction(0)
    for win in wins(start, player, par):
        total += win
        yield
    return total


def wins(start: Node, player: Strategy, par: int) -> Iterator[Fraction | int]:
    """For each reef that the player may come to, the chance of that if it is won, and else 0."""
    waiting = [(start, 1)]
    while waiting:
        node, one_in = waiting.pop()
        if not node.reef.rivals:
            yield Fraction(1, one_in)
        elif soonest(node.reef) <= par:
            liked = player(node)
            waiting += ((branch, one_in * len(liked)) for branch in liked)
            yield 0
