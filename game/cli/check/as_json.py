"""`--json`: what was found, for programs."""

from game.boards.writer import write
from game.checking.order import Checked
from game.cli.console import spell

VERSION = 1


def describe(checked: Checked) -> dict[str, object]:
    report, shown = checked.report, checked.shown
    finding, contrast = (report.finding, report.contrast) if report else (None, None)
    return {
        "version": VERSION,
        "file": checked.order.name or None,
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
