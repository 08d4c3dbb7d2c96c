"""How teen shark programs go wrong."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.message import Message, say
from game.mistakes import Explanations
from game.mistakes.teen.mistakes import MISTAKES
from game.problems.beat import Beat
from game.rules.teen import Sea


def tell_step(beats: Sequence[Beat[Sea]], fish: list[int]) -> tuple[Message, Message]:
    """If all the fish have moved, the reason is the move of the first that is in question."""
    last = beats[-1]
    scores = [0, *(it.state.score for it in last.position.history())]
    eaten = [after - before for before, after in pairwise(scores)]
    turn = (it for it in beats if it.position is last.position and it.name == "swim")
    moved = [it for it in turn if it.act.facts()["fish"] in fish and last.name in ("look", "end")]
    return say("watched.teen.line", fish=[*eaten]), [*moved, last][0].says


EXPLANATIONS = Explanations(MISTAKES, tell_step)
