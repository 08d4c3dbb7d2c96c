"""What this computer and the page share in compiling C and C++."""

import re

from game.checking.source import only_code
from game.core.message import Message, say

# The judge's comes first. A global `size` or `visit` clashes with the library from C++17 on.
STANDARDS = {"cpp": ("gnu++17", "gnu++14", "gnu++20"), "c": ("gnu11", "gnu89")}
NO_SHELL = "system(): the judge has no shell"  # said by the `system` that programs are linked with


def compiled_as(language: str, text: str) -> str:
    """C++ may be in a file that is named as C."""
    is_cpp = re.search(r"using\s+namespace|#\s*include\s*<(\w+|bits/.*)>", only_code(text))
    return "cpp" if is_cpp else language


def standard_reminders(language: str, standard: str) -> tuple[Message, ...]:
    """For a source that was handed in as `language`, and has compiled under `standard`."""
    usual = STANDARDS[language][0]
    return () if standard == usual else (say("check.other_standard", used=standard, usual=usual),)
