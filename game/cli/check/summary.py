"""What `check` found, in brief: a table of several programs, or a line of JSON for each."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from game.boards.writer import write
from game.checking.submission import CheckResult
from game.cli.check.report import printable
from game.cli.console import spell
from game.core.message import Argument, Words, say

JSON_VERSION = 1


def table(results: Sequence[CheckResult]) -> Iterator[Words]:
    heads = say("check.file"), say("check.puzzle"), say("check.verdict"), say("check.cause")
    rows = [[*map(spell, heads)], *map(row, results)]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for cells in rows:
        padded = (it + " " * (room - width(it)) for it, room in zip(cells, widths, strict=True))
        yield "  ".join(padded).rstrip()
    yield ""
    passed = sum(checked.verdict == "pass" for checked in results)
    yield say("check.tally", passed=passed, count=len(results))
    if passed < len(results):
        yield say("check.one_by_one")


def row(checked: CheckResult) -> list[str]:
    report, shown = checked.report, checked.shown
    causes: list[Argument] = []
    if report and report.finding:
        causes += [mistake.name for mistake in report.finding.mistakes]
    elif shown and shown.answered and shown.answer != shown.expected:
        causes.append(say("check.gives", actual=str(shown.answer), expected=shown.expected))
    if checked.line:
        causes.append(say("check.line", line=checked.line))
    if report and report.extra and checked.verdict != "extra-output":
        causes.append(say("check.also_extra"))
    if report and report.local_files:
        causes.append(say("check.also_local"))
    verdict = say(f"check.verdict.{checked.verdict}")
    return [printable(checked.submission.name), checked.kind or "?", spell(verdict), spell(causes)]


def width(text: str) -> int:
    """In a terminal, where Hangul takes two columns."""
    return sum(2 if east_asian_width(it) in "WF" else 1 for it in text)


def as_json(checked: CheckResult) -> dict[str, object]:
    report, shown = checked.report, checked.shown
    finding, contrast = (report.finding, report.contrast) if report else (None, None)
    return {
        "version": JSON_VERSION,
        "file": checked.submission.name or None,
        "puzzle": checked.kind,
        "verdict": checked.verdict,
        "board": write(shown.board) if shown else None,
        "expected": shown.expected if shown else None,
        "actual": shown.answer if shown and shown.answered else None,
        "mistake": "+".join(it.key for it in finding.mistakes) if finding else None,
        "contrast": write(contrast.board) if contrast else None,
        "line": checked.line,
        "extra_output": bool(report and report.extra),
        "local_files": [*report.local_files] if report else [],
        "reminders": [spell(it) for it in checked.reminders],
        "tool": checked.tool or None,
    }
