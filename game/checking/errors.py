"""Reads what a compiler or a stack trace says of the source."""

import re

# Every source is copied under this name, which no tool stumbles over.
COPY = "Main"
MENTION = re.compile(rf"""(?:[^\s"'(]*[/\\])?{COPY}\.(?:py|java|cpp|c|m?js)\b""")
PLACE = re.compile(rf"""{MENTION.pattern}(?:", line |:)(\d+)""")


def under_its_name(errors: str, name: str) -> str:
    return MENTION.sub(lambda _: name, errors)


def line_of(errors: str) -> int | None:
    """Of the source, where a compiler or a stack trace says that it went wrong."""
    stated = [line for line in errors.splitlines() if "error:" in line and PLACE.search(line)]
    lines = PLACE.findall("\n".join(stated) or errors)
    innermost = -1 if "Traceback (most recent call last)" in errors else 0
    return int(lines[innermost]) if lines else None
