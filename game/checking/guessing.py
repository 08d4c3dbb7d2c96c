"""Works out which puzzle a program solves: by trying it, and by what its source mentions."""

import re
from collections.abc import Mapping
from itertools import islice

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Verdict
from game.core.message import say
from game.problems.problem import trial_boards

BOARDS_TO_TRY = 6
CONVINCING = 2  # different right answers, none of them 0


def clue_counts(clues: Mapping[str, str], text: str) -> dict[str, int]:
    """For each puzzle, how many of its clues a source has. The likeliest puzzle is first."""
    counts = {
        kind: len({it.lastindex for it in re.finditer(pattern, text, re.IGNORECASE)})
        for kind, pattern in clues.items()
    }
    return dict(sorted(counts.items(), key=lambda item: -item[1]))


def leader(scores: Mapping[str, int]) -> str | None:
    best = [kind for kind, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def guess_puzzle(
    candidates: Mapping[str, Candidate], clues: Mapping[str, int]
) -> Checking[str | None]:
    """Right answers settle it. Without them the clues do, and last of all answering at all."""
    answering = {}
    for kind in clues:
        candidate, right = candidates[kind], set()
        candidate.purpose = say("check.guessing")
        for board in islice(trial_boards(candidate.problem, 0), BOARDS_TO_TRY):
            trial = yield from candidate.attempt(board, hurry=True)
            if trial.verdict is Verdict.RIGHT and trial.expected:
                right.add(trial.expected)
            if len(right) == CONVINCING:
                return kind
            if trial.verdict is Verdict.ENDLESS:  # each is a wait
                break
        answering[kind] = len({it.answer for it in candidate.trials.values() if it.answered})
    return leader(clues) or leader(answering)
