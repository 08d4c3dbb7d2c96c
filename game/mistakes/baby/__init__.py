"""How baby shark programs go wrong."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.mistakes import Explanations
from game.mistakes.baby.mistakes import MISTAKES
from game.problems.baby.story import Choice
from game.problems.beat import Beat
from game.problems.problem import place
from game.rules.baby import Aquarium


def tell_step(beats: Sequence[Beat[Aquarium]], _: list[int]) -> tuple[Message, Message]:
    last, choices = beats[-1], [it for it in beats if isinstance(it.act, Choice)]
    when = say("watched.baby.meal", count=max(1, len(choices) + (last.name == "end")))
    if last.name in ("grow", "end") or not choices:
        return when, last.says
    choice = choices[-1]
    act, tank = choice.act, choice.state
    assert isinstance(act, Choice)
    reason = choice.says
    if choice.detail:
        reason = say("watched.baby.tie", tied=reason, winner=choice.detail)
    where = place(act.tied[0], tank.side)
    return when, say("watched.baby.choice", reason=reason, size=tank.size, place=where)


EXPLANATIONS = Explanations(MISTAKES, tell_step)
