"""Why a program fails, as far as its answers can tell. It never guesses.

Every form of every mistake starts as a suspect, and one answer that differs from the program's
clears it. A mistake is named only if it alone is left, having foretold several wrong answers.
Pairs of mistakes become suspects only when every single one has been cleared.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, product
from typing import NamedTuple

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial, Verdict
from game.core.message import Message, say
from game.mistakes import explanations_of
from game.mistakes.program import Form, Mistake, combined, prediction
from game.problems.problem import Problem, trial_boards
from game.rules.board import Board

FAILURES_TO_FORETELL = 4
TIME_OUTS_TO_FORETELL = 2  # fewer, since each time-out takes seconds
BOARDS_FOR_EACH_HALF = 2  # of a pair, which the other half alone does not explain
ROUTINE_BOARDS = 70  # the traps and some random ones, to catch a program that is only similar
ROUTINE_SECONDS = 8
MOST_BOARDS = 400
BOARDS_FOR_ONE_ANSWER = 20
ANSWERS_TO_COMPARE = 6  # different ones


class Suspect(NamedTuple):
    mistakes: tuple[Mistake[Board], ...]
    form: Form[Board]
    halves: tuple[Form[Board], ...] = ()  # of a pair

    @property
    def keys_and_forms(self) -> tuple[tuple[str, int], ...]:
        forms = zip(self.mistakes, self.halves or (self.form,), strict=True)
        return tuple((mistake.key, mistake.forms.index(form)) for mistake, form in forms)


def singles(problem: Problem[Board]) -> list[Suspect]:
    return [
        Suspect((it,), form) for it in explanations_of(problem.kind).mistakes for form in it.forms
    ]


def pairs(problem: Problem[Board]) -> Iterator[Suspect]:
    for mistakes in combinations(explanations_of(problem.kind).mistakes, 2):
        for one, other in product(*(it.forms for it in mistakes)):
            if both := combined(one, other):
                yield Suspect(mistakes, both, (one, other))


def fits(form: Form[Board], trial: Trial) -> bool:
    if trial.verdict is Verdict.ENDLESS and form(trial.board).may_time_out():
        return True
    return trial.gave(prediction(form, trial.board)) or not form(trial.board).is_certain()


class NamedMistake(NamedTuple):
    mistakes: tuple[Mistake[Board], ...]  # one, or two
    boards: int  # on which the program and the form agreed
    failures: int  # those of them on which both were wrong
    keys_and_forms: tuple[tuple[str, int], ...]  # which form of each

    @property
    def form(self) -> Form[Board] | None:
        """A program with all of them."""
        pairs = zip(self.mistakes, self.keys_and_forms, strict=True)
        forms = [mistake.forms[index] for mistake, (_, index) in pairs]
        return combined(*forms) if len(forms) > 1 else forms[0]


def name_mistake(candidate: Candidate, seed: int) -> Checking[NamedMistake | None]:
    problem, deadline = candidate.problem, candidate.seconds + ROUTINE_SECONDS
    left = yield from narrow(candidate, singles(problem), seed, deadline)
    left = left or (yield from narrow(candidate, pairs(problem), seed, deadline))
    if not left or several_mistakes_left(left) or not proven(left[0], candidate):
        return None
    named, boards, failed = left[0], len(candidate.trials), len(failures(candidate))
    return NamedMistake(named.mistakes, boards, failed, named.keys_and_forms)


def narrow(
    candidate: Candidate, suspects: Iterable[Suspect], seed: int, deadline: float
) -> Checking[list[Suspect]]:
    """Runs the program until the suspects are cleared, or one is proven, or the boards run out."""
    problem, left = candidate.problem, list(suspects)
    # Small boards are quick to foretell, and of those the failures clear the most.
    known = sorted(candidate.trials.values(), key=lambda it: it.verdict is Verdict.RIGHT)
    for trial in sorted(known, key=lambda it: (problem.size(it.board)[0], it.board.side)):
        left = consistent(left, trial)
    sure = bool(left) and proven(left[0], candidate)
    for number, board in enumerate(islice(trial_boards(problem, seed), MOST_BOARDS)):
        routine = number < ROUTINE_BOARDS and candidate.seconds < deadline
        if not left or not (routine or not sure or several_mistakes_left(left)):
            break
        if candidate.seconds > candidate.deadline:
            break
        if board in candidate.trials:
            continue
        foretold = [prediction(it.form, board) for it in left]
        slow = [it.form(board).may_time_out() for it in left]
        telling = len({*foretold}) > 1 or (not sure and problem.answer(board) not in foretold)
        if telling or (routine and None not in foretold and not all(slow)):  # waits are not routine
            surely_too_slow = (None, True) in zip(foretold, slow, strict=True)
            hurry = (
                {*foretold} == {None}
                or surely_too_slow
                or (any(slow) and not several_mistakes_left(left))
            )
            trial = yield from candidate.attempt(board, hurry=hurry)
            leader, left = left[0], consistent(left, trial)
            if left and (not sure or left[0] is not leader):
                sure = proven(left[0], candidate)
    return left


def consistent(suspects: list[Suspect], trial: Trial) -> list[Suspect]:
    return [it for it in suspects if fits(it.form, trial)]


def several_mistakes_left(suspects: list[Suspect]) -> bool:
    return len({tuple(mistake.key for mistake in it.mistakes) for it in suspects}) > 1


def failures(candidate: Candidate) -> list[Trial]:
    return [trial for trial in candidate.trials.values() if trial.verdict is not Verdict.RIGHT]


def proven(suspect: Suspect, candidate: Candidate) -> bool:
    """Whether a suspect that fits every trial has foretold enough to be believed."""
    form, failed = suspect.form, failures(candidate)
    # A time-out that it merely allowed is no evidence: any slow program has those.
    foretold = [it for it in failed if it.gave(prediction(form, it.board))]
    waits = [it for it in foretold if it.gave(None) and form(it.board).may_time_out()]
    if len(foretold) < FAILURES_TO_FORETELL and len(waits) < TIME_OUTS_TO_FORETELL:
        return False
    return all(
        sum(not fits(half, it) for it in foretold) >= BOARDS_FOR_EACH_HALF
        for half in suspect.halves
    )


class ConstantAnswer(NamedTuple):
    """One number on every board. No board can tell apart the mistakes that do that."""

    answer: int
    mistakes: tuple[Mistake[Board], ...]

    @property
    def says(self) -> Message:
        return say("check.constant_answer", answer=self.answer)


def find_constant_answer(candidate: Candidate, failure: Trial) -> Checking[ConstantAnswer | None]:
    problem, answer = candidate.problem, failure.answer
    if answer is None or not all(it.gave(answer) for it in candidate.trials.values()):
        return None
    forms = [(it, form) for it in explanations_of(problem.kind).mistakes for form in it.forms]
    for board in (failure.board, *islice(trial_boards(problem, 0), BOARDS_FOR_ONE_ANSWER)):
        trial = yield from candidate.attempt(board, hurry=True)
        forms = [(it, form) for it, form in forms if trial.gave(answer) and fits(form, trial)]
        mistakes = {it.key: it for it, _ in forms}
        if len(mistakes) < 2:
            return None
    return ConstantAnswer(answer, tuple(mistakes.values()))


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
    """Every answer is out by one amount. 0 and -1 are often special cases, and do not count."""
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
