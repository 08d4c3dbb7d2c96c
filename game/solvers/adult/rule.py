"""Adult shark by simulation: every shark makes its favourite move, second after second.

The usual trap is moving the sharks one by one, so that the later ones smell the earlier. Here all
choose on the same reef, which cannot be changed, and only then do they arrive.
"""

from collections.abc import Iterator

from game.core.work import Work, finish
from game.rules.adult import NEVER, Reef, is_over, next_moves, outcome, settle
from game.solvers.adult.bounds import is_hopeless


def simulate(reef: Reef) -> Iterator[Reef]:
    """The reef after each second of the rule, until the game is over."""
    while not is_over(reef):
        reef = settle(reef, next_moves(reef))
        yield reef


def answering(reef: Reef) -> Work[int]:
    if is_hopeless(reef):
        return NEVER
    last = reef
    for later in simulate(reef):
        last = later
        yield
    return outcome(last)


def answer(reef: Reef) -> int:
    return finish(answering(reef))
