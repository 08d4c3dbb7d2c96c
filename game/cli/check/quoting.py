"""Shows a program's own text safely."""

from collections.abc import Iterator

from game.core.message import Message, Words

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
