"""What all the failures of a program have in common, for when no mistake is named."""

from itertools import islice

from game.checking.candidate import Candidate, Checking
from game.checking.naming import failures
from game.checking.trial import Trial, Verdict
from game.core.message import Message, say
from game.problems.problem import trial_boards

ANSWERS_TO_COMPARE = 6  # different ones


def find_pattern(candidate: Candidate, failure: Trial) -> Checking[Message | None]:
    if offset := (yield from find_offset(candidate, failure)):
        return offset
    in_common = candidate.explanations.in_common
    if not in_common or failure.verdict is Verdict.ENDLESS:
        return None
    return in_common([it.board for it in failures(candidate)])


def offset_of(trial: Trial) -> int | None:
    answer = trial.answer
    return answer - trial.expected if trial.answered and answer is not None else None


def find_offset(candidate: Candidate, failure: Trial) -> Checking[Message | None]:
    """Every answer is out by one amount. But for 0 and -1, which are often printed apart."""
    if failure.verdict is not Verdict.WRONG or not (offset := offset_of(failure)):
        return None
    for board in islice(trial_boards(candidate.problem, 0), ANSWERS_TO_COMPARE):
        trial = yield from candidate.attempt(board, hurry=True)
        if trial.expected > 0 and offset_of(trial) != offset:
            return None
    counts = [it for it in candidate.trials.values() if it.expected > 0 and not it.gave(-1)]
    if any(offset_of(it) != offset for it in counts):
        return None
    if len({it.expected for it in counts}) < ANSWERS_TO_COMPARE - 1:
        return None
    key = "check.too_high" if offset > 0 else "check.too_low"
    return say(key, amount=abs(offset), boards=len(counts))
