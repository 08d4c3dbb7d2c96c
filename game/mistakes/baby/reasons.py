"""Mistakes that show themselves in more than one way, and the sentence that fits each way.

Each function gives None where the mistake's own sentence is the one that fits.
"""

from game.core.message import Message, say
from game.mistakes.program import Parting
from game.rules.baby import SHARK_MARK, Aquarium
from game.solvers.baby import path


def eats_the_nine(parting: Parting[Aquarium]) -> bool:
    return parting.before.size > SHARK_MARK


def no_search(parting: Parting[Aquarium]) -> Message | None:
    in_reach = path(parting.before, parting.wrong.state.shark)
    return say("mistakes.straight_line.why") if in_reach else None


def unreachable(parting: Parting[Aquarium]) -> Message | None:
    if parting.wrong.name == "stop":
        return say("mistakes.unreachable.why_timed")
    return say("mistakes.unreachable.why_yet") if parting.right.name == "eat" else None


def nine_eaten(parting: Parting[Aquarium]) -> Message | None:
    return say("mistakes.nine_eaten.why_carried") if parting.wrong.name == "loop" else None


def nine_wall(parting: Parting[Aquarium]) -> Message | None:
    eaten = eats_the_nine(parting) and parting.wrong.state.shark == parting.board.shark
    return say("mistakes.nine_eaten.why") if eaten else None


def counts_pops(parting: Parting[Aquarium]) -> Message | None:
    same_time = parting.right.answer == parting.wrong.answer
    return say("mistakes.first_found.why") if same_time else None


def first_column(parting: Parting[Aquarium]) -> Message | None:
    """A shark that does start at the top left is in place, and only its 9 is left over."""
    if parting.wrong.name == "start":
        return None
    if eats_the_nine(parting):
        return say("mistakes.first_column.why_eaten")
    return say("mistakes.first_column.why_wall")
