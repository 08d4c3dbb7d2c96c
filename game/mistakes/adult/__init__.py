"""How adult shark programs go wrong."""

from collections.abc import Sequence

from game.core.message import Message, say
from game.mistakes import Explanations
from game.mistakes.adult.mistakes import MISTAKES
from game.mistakes.adult.telling import as_given
from game.problems.adult.cases import duration
from game.problems.adult.story import Second, way
from game.problems.beat import Beat
from game.rules.adult import LAST_SECOND, Reef

LARGE = 10  # sharks, or cells on a side


def why_endless(reef: Reef) -> Message:
    past_the_limit = (duration(reef) or 0) > LAST_SECOND
    return say("check.adult.no_limit" if past_the_limit else "check.adult.endless")


def in_common(failed: list[Reef]) -> Message | None:
    """Shrinking has looked for a smaller failure, so a large one suggests a short array."""
    sharks, side = min(len(it.sharks) for it in failed), min(it.side for it in failed)
    if sharks >= LARGE:
        return say("check.adult.crowded", sharks=sharks)
    return say("check.adult.large", side=side) if side >= LARGE else None


def tell_step(beats: Sequence[Beat[Reef]], numbers: list[int]) -> tuple[Message, Message]:
    """The reason is the last move of the first shark in question."""
    last = next((it for it in reversed(beats) if it.name == "second"), beats[-1])
    if not isinstance(act := last.act, Second):
        return say("watched.at_the_start"), last.says
    when, reef = say("watched.adult.second", count=last.state.seconds), act.before
    moves = {it.number: (it, to) for it, to in zip(reef.sharks, act.moved, strict=True)}
    if not (move := next((moves[it] for it in numbers if it in moves), None)):
        return when, last.says
    shark, moved = move
    goes = say(
        "watched.adult.own" if reef.time_left(moved.cell) else "watched.adult.clean",
        shark=shark.number,
        facing=way(shark.facing),
        order=[way(it) for it in reef.preferences[shark.number - 1][shark.facing]],
        way=way(moved.facing),
    )
    return when, say("watched.adult.leaves", goes=goes) if moved in act.gone else goes


EXPLANATIONS = Explanations(MISTAKES, tell_step, why_endless, as_given, in_common)
