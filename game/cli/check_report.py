"""What `check` found, in words."""

import signal
from collections.abc import Iterator

from game.boards.writer import write
from game.checking.naming import Finding
from game.checking.trial import Ending, Trial, Verdict
from game.core.message import Message, Words, say
from game.puzzles import PUZZLES
from game.runners.process import MEGABYTE, MOST_OUTPUT

QUOTED_LINES = 8
QUOTED_WIDTH = 160


def printable(line: str) -> str:
    """A program's own text, cut short and unable to command the terminal."""
    line = line.expandtabs(4)
    short = line if len(line) <= QUOTED_WIDTH else line[:QUOTED_WIDTH] + "..."
    return "".join(it if it.isprintable() else ascii(it)[1:-1] for it in short)


def quoted(heading: Message, text: str) -> Iterator[Words]:
    lines = [f"  | {printable(line)}" for line in text.splitlines() if line.strip()]
    if len(lines) > QUOTED_LINES:  # Java states the cause first, and Python last
        lines[QUOTED_LINES // 2 : -QUOTED_LINES // 2] = ["  | ..."]
    if lines:
        yield ""
        yield heading
        yield from lines


def crash(status: int) -> Message:
    if status > 0:  # Windows reports a fault as a huge status, known by its hexadecimal form
        return say("check.crashed", status=status if status < 256 else f"0x{status:X}")
    names = {number.value: number.name for number in signal.Signals}
    return say("check.killed", signal=names.get(-status, -status))


def headline(trial: Trial, timeout: float) -> Message:
    if trial.verdict is Verdict.CRASHED:
        return crash(trial.run.status)
    if trial.verdict is Verdict.ENDLESS:
        return {
            Ending.HUNG: say("check.hung", seconds=f"{timeout:g}"),
            Ending.STILL_PRINTING: say("check.still_printing", seconds=f"{timeout:g}"),
            Ending.FLOODED: say("check.flooded", megabytes=MOST_OUTPUT // MEGABYTE),
        }[trial.run.ending]
    return {
        Verdict.WRONG: say("check.wrong"),
        Verdict.NOT_A_NUMBER: say("check.not_a_number"),
        Verdict.SILENT: say("check.silent"),
    }[trial.verdict]


def fault(first: Trial, shrunk: Trial, finding: Finding | None, timeout: float) -> Iterator[Words]:
    """The report on a failure, line by line."""
    describe = PUZZLES[first.board.kind].problem.describe
    was, now = describe(first.board), describe(shrunk.board)
    yield headline(shrunk, timeout)
    yield ""
    yield say("check.board", now=now) if was == now else say("check.shrunk", now=now, was=was)
    yield ""
    yield write(shrunk.board)
    yield say("check.expected", answer=shrunk.expected)
    if shrunk.verdict in (Verdict.WRONG, Verdict.NOT_A_NUMBER):
        yield say("check.actual", answer=printable(shrunk.lines[-1]))
    else:
        yield from quoted(say("check.its_output"), shrunk.run.output)
        yield from quoted(say("check.its_errors"), shrunk.run.errors)
    if finding:
        yield ""
        yield say("check.named", name=finding.mistake.name)
        yield say("check.evidence", boards=finding.boards, failures=finding.failures)
        yield say("check.fix", fix=finding.mistake.fix)
    elif shrunk.verdict in (Verdict.WRONG, Verdict.ENDLESS):
        yield ""
        yield say("check.unknown")
