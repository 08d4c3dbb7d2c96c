"""Several programs at a glance."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from game.checking.order import Checked
from game.cli.check.quoting import printable
from game.cli.console import spell
from game.core.message import Argument, Words, say


def lines(results: Sequence[Checked]) -> Iterator[Words]:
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


def row(checked: Checked) -> list[str]:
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
    return [printable(checked.order.name), checked.kind or "?", spell(verdict), spell(causes)]


def width(text: str) -> int:
    """In a terminal, where Hangul takes two columns."""
    return sum(2 if east_asian_width(it) in "WF" else 1 for it in text)
