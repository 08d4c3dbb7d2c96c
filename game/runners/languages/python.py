"""Python, on the interpreter that runs us."""

import sys
import traceback
import warnings
from pathlib import Path

from game.runners.family import Command
from game.runners.languages.tools import HOSTS, CompileError, write_copy
from game.runners.runner import Built


def build(text: str, folder: Path) -> Built:
    copy = write_copy(text, folder, ".py")
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, copy, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error))) from None
    host = sys.executable, "-I", "-X", "utf8", str(HOSTS / "python_host.py")
    fresh, warm, watched = (Command([*host, way], folder) for way in ("fresh", "warm", "watched"))
    return Built(fresh, warm, watched)
