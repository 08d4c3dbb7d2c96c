"""Makes a C or C++ source ready for a compiler, on this computer or in the page."""

import re
from typing import NamedTuple

from game.checking.source import calls, line_at, only_code, replaced

INPUT = "input.txt"  # every runner has the board in a file of this name
# A global `size` or `visit` clashes with the library from C++17 on, so C++14 is the next to try.
STANDARDS = {"cpp": ("gnu++17", "gnu++14", "gnu++20"), "c": ("gnu11", "gnu89")}
OPENS_A_FILE = r"freopen|fopen|ifstream\s+\w+|\w+\.open"


class Adapted(NamedTuple):
    language: str  # C++ may be in a file that is named as C
    text: str
    local_files: tuple[int, ...]  # the lines that opened one

    @property
    def standards(self) -> tuple[str, ...]:
        return STANDARDS[self.language]


def adapt(text: str, language: str) -> Adapted:
    if re.search(r"using\s+namespace|#\s*include\s*<(\w+|bits/.*)>", only_code(text)):
        language = "cpp"
    changes, local_files = {}, []
    for start, opening, end in calls(text, OPENS_A_FILE):
        if text.startswith("freopen", start):
            changes[start, end] = "stdin"
        elif text.startswith("fopen", start):
            changes[start, end] = "stdin" if re.search(r'"r\w*"', text[opening:end]) else "stdout"
        else:
            changes[opening, end] = f'"{INPUT}")'
        if not is_conditional(text, start):
            local_files.append(line_at(text, start))
    for start, opening, end in calls(text, r"(?:std::)?system"):
        if text[opening:end].lower().lstrip().startswith(('"pause', '"cls')):
            changes[start, end] = "0"
    return Adapted(language, replaced(text, changes), tuple(local_files))


def is_conditional(text: str, place: int) -> bool:
    """Inside an `#if`, which is how people keep a line from the judge."""
    directives = re.findall(r"#\s*(if|endif)", only_code(text[:place]))
    return directives.count("if") > directives.count("endif")
