"""Colours for source code."""

import re
from functools import lru_cache
from keyword import kwlist

from game.ui import theme
from game.ui.ops import Colour

KEYWORDS = {*kwlist, "const", "let", "var", "function", "new", "static", "public", "struct", "void"}
KEYWORDS |= {"int", "long", "bool", "char", "auto", "true", "false", "null", "do", "switch", "case"}
TOKEN = re.compile(
    r"""(?P<comment>^\s*(?://|/?\*).*|(?<=[;{}])\s*//.*|\#(?!\s*(?:include|define|if|endif)\b).*)
      | (?P<literal>"[^"]*"|'[^']*'|\b\d+\b) | \w+ | .""",
    re.VERBOSE,
)


@lru_cache(maxsize=256)
def coloured(line: str) -> list[tuple[str, Colour]]:
    runs: list[tuple[str, Colour]] = []
    for token in TOKEN.finditer(line):
        plain = theme.LILAC if token[0] in KEYWORDS else theme.INK
        colour = (
            theme.INK_DISABLED if token["comment"] else theme.MINT if token["literal"] else plain
        )
        if runs and (runs[-1][1] == colour or token[0].isspace()):
            runs[-1] = runs[-1][0] + token[0], runs[-1][1]
        else:
            runs.append((token[0], colour))
    return runs
