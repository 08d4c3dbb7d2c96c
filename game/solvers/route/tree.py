"""A lower bound on the time that some fish take to eat: Held and Karp's tree with tolls.

A route through the fish joins them all up, so it is no shorter than their minimum spanning tree.
The tree cheats by branching, though, and tolls make it pay for that. Charge a fish's toll for every
edge that touches it, and refund it twice. A route goes into each fish once and out once, so it
gets back just what it paid, whatever the tolls are. The cheapest tree changes, and is still no
dearer than the best route. Raising the tolls where it branches, and lowering them where it has
loose ends, lifts it toward that route.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.solvers.route.course import NEVER, START, Stop

TICKS = 256  # in a second: tolls need fractions, and integers add up exactly

Tolls = Sequence[int]  # stop -> ticks


class Tree(NamedTuple):
    tolls: Tolls
    ticks: int  # the bound
    onward: int  # the part of it that comes after the first leg
    surplus: list[int]  # stop -> how many more edges touch it than in a route


def whole_seconds(ticks: int) -> int:
    """A route takes whole seconds, so a bound may be rounded up."""
    return -(-ticks // TICKS)


def cheapest_tree(
    fish: Sequence[Stop], first_legs: Mapping[Stop, int], gaps: list[list[int]], tolls: Tolls
) -> Tree:
    """The cheapest way in, spanning tree and way out. `gaps` are in ticks, legs in seconds."""
    onward, surplus = span(fish, gaps, tolls)
    way_in, first = min((leg * TICKS + tolls[stop], stop) for stop, leg in first_legs.items())
    last = min(fish, key=tolls.__getitem__)  # leaving the last fish costs nothing but its toll
    onward += tolls[last]
    surplus[first] += 1
    surplus[last] += 1
    for stop in fish:
        onward -= 2 * tolls[stop]
        surplus[stop] -= 2
    return Tree(tolls, way_in + onward, onward, surplus)


def span(fish: Sequence[Stop], gaps: list[list[int]], tolls: Tolls) -> tuple[int, list[int]]:
    """Prim's algorithm: the cost of the minimum spanning tree, and the edges at each stop."""
    total, edges = 0, [0] * len(tolls)
    price, anchor = [NEVER * TICKS] * len(tolls), [START] * len(tolls)  # the best way to join in
    newest, *outside = fish
    while outside:
        row, toll, lowest = gaps[newest], tolls[newest], NEVER * TICKS
        for stop in outside:
            offer = row[stop] + toll + tolls[stop]
            if offer < price[stop]:
                price[stop], anchor[stop] = offer, newest
            if price[stop] < lowest:
                lowest, cheapest = price[stop], stop
        newest = cheapest
        outside.remove(newest)
        total += lowest
        edges[newest] += 1
        edges[anchor[newest]] += 1
    return total, edges


def raised_tolls(tree: Tree, lift: int) -> Tolls:
    """Tolls that would add `lift` ticks to the bound if the tree kept its shape."""
    unevenness = sum(extra * extra for extra in tree.surplus) or 1
    return [
        toll + lift * extra // unevenness
        for toll, extra in zip(tree.tolls, tree.surplus, strict=True)
    ]
