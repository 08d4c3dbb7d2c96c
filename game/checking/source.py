"""A program's source text, and what can be told from it without running it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.boards.decoding import USUAL, marked, trying
from game.core.work import finish

# Comments, strings and characters, as Java, C and C++ write them.
NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)


def decode(content: bytes) -> str:
    """As editors save it and programs print it. Unlike a level file, it is never refused."""
    text = finish(trying(content, marked(content) or USUAL))
    return content.decode("utf-8-sig", errors="replace") if text is None else text


def read_program(content: bytes | str) -> str:
    text = content if isinstance(content, str) else decode(content)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def only_code(text: str) -> str:
    """With comments and strings blanked out, and everything else in its place."""
    return NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


class Call(NamedTuple):
    start: int
    opening: int  # just past its bracket
    end: int  # just past its closing bracket


def calls(text: str, name: str) -> Iterator[Call]:
    """Of whatever matches the pattern `name`. One inside another's brackets is left out."""
    code, end = only_code(text), 0
    for found in re.finditer(rf"\b(?:{name})\s*\(", code):
        if found.start() < end:
            continue
        depth, end = 1, found.end()
        while depth and end < len(code):
            depth, end = depth + {"(": 1, ")": -1}.get(code[end], 0), end + 1
        yield Call(found.start(), found.end(), end)


def replaced(text: str, changes: dict[tuple[int, int], str]) -> str:
    """With some spans changed. Every line keeps its number, for the sake of error messages."""
    for (start, end), new in sorted(changes.items(), reverse=True):
        text = text[:start] + new + "\n" * text.count("\n", start, end) + text[end:]
    return text
