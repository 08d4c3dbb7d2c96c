"""Carries out an order on a program that has been built: finds its puzzle, and judges it."""

from collections.abc import Iterable, Mapping

from game.checking.candidate import TRYING, Candidate, Checking, Request
from game.checking.guessing import clue_counts, guess_puzzle, leader
from game.checking.judge import judge
from game.checking.order import Checked, Order, Progress
from game.checking.problem import Problem
from game.core.message import Message, say
from game.rules.board import Board

Problems = Mapping[str, Problem[Board]]  # by kind


def examine(order: Order, problems: Problems) -> Checking[Checked]:
    """With no way to tell its puzzle, it has a report only if it fails whatever the board."""
    kind, answers = order.kind, True
    if not kind:
        candidates = {kind: Candidate(it, order.timeout) for kind, it in problems.items()}
        for candidate in candidates.values():
            candidate.purpose = say("check.guessing")
        kind = yield from guess_puzzle(candidates, clues(order, problems))
        answers = any(it.answered for each in candidates.values() for it in each.trials.values())
    problem = problems[kind or next(iter(clues(order, problems)))]
    own = fitting(order.own, problem) if kind else []
    report = yield from judge(Candidate(problem, order.timeout), order.seed, order.cases, own)
    return Checked(order, kind, report) if kind or report.trouble or not answers else Checked(order)


def not_compiled(
    order: Order, problems: Problems, errors: str, cause: Message | None = None
) -> Checked:
    kind = order.kind or leader(clues(order, problems))
    return Checked(order, kind, compiler_said=errors, error=cause)


def clues(order: Order, problems: Problems) -> dict[str, int]:
    patterns = {kind: problem.clues for kind, problem in problems.items()}
    return clue_counts(patterns, f"{order.name}\n{order.source}")


def fitting(boards: Iterable[Board], problem: Problem[Board]) -> list[Board]:
    """A solution owes nothing to another puzzle's board, or to one that the judge would not set."""
    return [it for it in boards if it.kind == problem.puzzle.kind and problem.is_classic(it)]


def advanced(progress: Progress | None, request: Request, order: Order) -> Progress:
    """The progress once a request has been met."""
    done = progress.done + 1 if progress and progress.purpose == request.purpose else 1
    total = order.cases if request.purpose == TRYING else 0
    return Progress(request.purpose, min(done, total or done), total)
