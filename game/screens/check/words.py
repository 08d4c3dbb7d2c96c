"""What a check found, in the words of the screen."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.checking.errors import under_its_name
from game.checking.judge import Report
from game.checking.submission import CheckResult
from game.checking.trial import Ending, Trial, Verdict
from game.core.message import Message, say
from game.mistakes import explanations_of
from game.problems import problem_of
from game.screens.check.show import Illustration
from game.ui import theme
from game.ui.ops import Colour, Font

NOT_HERE = say("checkup.not_here")
QUOTED_LINES, QUOTED_WIDTH = 6, 240
STATES_AN_ERROR = re.compile(r"(?!\s|Traceback).*(?:error|exception)", re.IGNORECASE)


class Remark(NamedTuple):
    words: Message
    colour: Colour = theme.MUTED
    font: Font = "regular"
    size: float = theme.BODY


def headline(checked: CheckResult) -> Message:
    if checked.obstacle:
        return NOT_HERE
    verdict = say(f"check.verdict.{checked.verdict}")
    return say("checkup.on_this_board", verdict=verdict) if checked.shown else verdict


def summary(checked: CheckResult) -> Iterator[Message]:
    """What happened, in a line or two under the headline."""
    if cause := checked.error or checked.obstacle:
        yield cause
    if not (report := checked.report):
        if checked.line:
            yield say("checkup.at_line", line=checked.line)
        elif checked.verdict == "not-started" and not cause:
            yield say("checkup.which_puzzle")
    elif report.setup_fault:
        yield say(f"checkup.trouble.{report.setup_fault.name.lower()}")
    elif report.first and report.failure:
        yield what_it_did(checked, report.failure)
        yield from where_from(checked, report.first, report.failure)
    elif report.extra:
        yield say("checkup.extra", count=report.tried)
    else:
        yield say("checkup.passed", count=report.tried, puzzle=say(f"{checked.kind}.name"))
        if any(board.kind == checked.kind for board in checked.submission.own):
            yield say("checkup.mended")


def what_it_did(checked: CheckResult, trial: Trial) -> Message:
    answer = trial.expected
    if trial.out_of_memory:
        return say("checkup.out_of_memory", answer=answer)
    if trial.run.ending is Ending.FLOODED:
        return say("checkup.flooded", answer=answer)
    if trial.verdict is Verdict.ENDLESS:
        assert checked.report
        return say("checkup.slow", seconds=f"{checked.report.limit.allowed:g}", answer=answer)
    if trial.verdict is Verdict.WRONG:
        return say("checkup.wrong", printed=str(trial.answer), answer=answer)
    if trial.verdict is Verdict.CRASHED and checked.line:
        return say("checkup.crashed_at", line=checked.line, answer=answer)
    return say("checkup.no_number", answer=answer)


def where_from(checked: CheckResult, first: Trial, shrunk: Trial) -> Iterator[Message]:
    describe = problem_of(first.board.kind).describe
    if checked.own_board:
        yield say("checkup.still_fails")
    elif describe(first.board) != describe(shrunk.board):
        yield say("checkup.shrunk", was=describe(first.board))


def remarks(checked: CheckResult, show: Illustration | None) -> Iterator[Remark]:
    """Why it happened, and what else to mend."""
    if checked.report:
        yield from findings(checked.report, show)
    yield from (Remark(reminder, theme.GOLD) for reminder in checked.reminders)
    if checked.tool:
        yield Remark(say("check.tool", tool=checked.tool), size=theme.SMALL)


def findings(report: Report, show: Illustration | None) -> Iterator[Remark]:
    if report.failure and not report.setup_fault:
        yield from reasons(report, report.failure, show)
        yield from advice(report, report.failure)
        if report.extra:
            yield Remark(say("checkup.extra_too"), theme.GOLD)
    for line in report.local_files:
        yield Remark(say("checkup.local_file", line=line), theme.GOLD)


def reasons(report: Report, failure: Trial, show: Illustration | None) -> Iterator[Remark]:
    """A contrast is told only with its boards, which are the `show` if that is on the screen."""
    seen = report.seen
    yield from (Remark(it, theme.INK, "bold") for it in seen.faults)
    if seen.divergence and seen.divergence.why:
        yield Remark(say("watched.by_the_rule", why=seen.divergence.why), theme.INK)
    if report.contrast and show and not show.lesson:
        yield Remark(say("checkup.contrast", change=report.contrast.change), theme.INK, "bold")
        yield Remark(say("checkup.contrast_about" if show.differing else "checkup.contrast_alike"))
    elif failure.answered and not (report.has_cause or report.contrast or seen.faults):
        key = "checkup.seldom_right" if 4 * report.right < report.tried else "checkup.no_contrast"
        yield Remark(say(key, right=report.right, count=report.tried), theme.INK)


def advice(report: Report, failure: Trial) -> Iterator[Remark]:
    if report.finding:
        for mistake in report.finding.mistakes:
            yield Remark(say("checkup.named", name=mistake.name), theme.GOLD, "bold")
            yield Remark(mistake.effect, theme.INK)
    elif report.constant_answer:
        yield Remark(report.constant_answer.says, theme.GOLD, "bold")
        yield from (Remark(mistake.effect) for mistake in report.constant_answer.mistakes)
    elif report.pattern:
        yield Remark(report.pattern, theme.GOLD, "bold")
    elif failure.verdict is Verdict.ENDLESS and failure.run.ending is not Ending.FLOODED:
        why = explanations_of(failure.board.kind).why_endless
        yield Remark(why(failure.board) if why else problem_of(failure.board.kind).why_slow)
    if report.seen.lacks_sanitizers:
        yield Remark(say("checkup.no_sanitizers"), size=theme.SMALL)


def quotation(checked: CheckResult) -> list[str]:
    """What the compiler or the program said, where that is part of the fault."""
    trial = checked.failing
    if checked.compiler_said is not None:
        return errors(checked, checked.compiler_said)
    if trial and trial.verdict is Verdict.CRASHED:
        return errors(checked, trial.run.errors)
    if trial and (trial.has_extra_output or not trial.answered):
        return shortened([line[:QUOTED_WIDTH] for line in trial.lines])
    return []


def errors(checked: CheckResult, text: str) -> list[str]:
    """Without the stack and the quoted source, since the line itself is lit."""
    lines = [line[:QUOTED_WIDTH] for line in text.splitlines() if line.strip()]
    lines = shortened([*filter(STATES_AN_ERROR.match, lines)] or lines)
    name = checked.submission.name
    return [under_its_name(line, name) for line in lines] if name else lines


def shortened(lines: list[str]) -> list[str]:
    half = QUOTED_LINES // 2
    return [*lines[:half], "...", *lines[-half:]] if len(lines) > QUOTED_LINES else lines
