"""What this computer and the page share in compiling Java."""

import re

from game.checking.source import only_code
from game.core.message import Message, say

PUBLIC_TYPE = r"\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+(\w+))"


def fit_for_any_file(text: str) -> str:
    """A public class must be in a file of its own name, so any but Main loses that one word."""
    code = only_code(text)
    for found in re.finditer(PUBLIC_TYPE, code):
        start, end = found.span()
        if code.count("{", 0, start) == code.count("}", 0, start):
            return text if found[1] == "Main" else text[:start] + text[end:]
    return text


def name_reminders(text: str, main: str) -> list[Message]:
    return [say("check.java_names")] * (main != "Main" or fit_for_any_file(text) != text)
