"""A program's source text, and what can be told from it without running it."""

import re

from game.boards import encoding

# Comments, strings and characters, as Java, C and C++ write them.
NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)


def decode(content: bytes) -> str:
    """As editors save it and programs print it. Unlike a level file, it is never refused."""
    text = encoding.decode(content)
    return content.decode("utf-8-sig", errors="replace") if text is None else text


def read_program(content: bytes | str) -> str:
    text = content if isinstance(content, str) else decode(content)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def only_code(text: str) -> str:
    """With comments and strings blanked out, and everything else in its place."""
    return NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)
