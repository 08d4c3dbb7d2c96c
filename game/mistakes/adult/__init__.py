"""How adult shark programs go wrong."""

from game.core.message import Message, say
from game.mistakes import Explanations
from game.mistakes.adult.divergence import find_divergence, makes_a_good_proof
from game.mistakes.adult.mistakes import MISTAKES
from game.mistakes.adult.retelling import retell
from game.mistakes.adult.telling import as_given
from game.mistakes.divergence import Follower
from game.problems.adult.cases import duration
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


EXPLANATIONS = Explanations(
    MISTAKES,
    Follower(find_divergence, makes_a_good_proof, retell),
    why_endless,
    as_given,
    in_common,
)
