"""Python, on the interpreter that runs us, with nothing but its standard library."""

import os
import platform
import traceback
import venv
import warnings
from pathlib import Path

from game.checking.errors import COPY
from game.runners.lane import Built
from game.runners.languages.tools import HOSTS, CompileError
from game.runners.process_tree import Command

TOOL = f"Python {platform.python_version()}"


def build(text: str, folder: Path) -> Built:
    copy = f"{COPY}.py"
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, copy, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error)), TOOL) from None
    python = bare_python(folder / "python"), "-I", "-X", "utf8", "-W", "ignore"
    warm = Command([*python, str(HOSTS / "python_host.py")]) if hasattr(os, "fork") else None
    return Built(Command([*python, copy]), warm, {copy: text}, TOOL)


def bare_python(folder: Path) -> str:
    """An empty virtual environment, where the game's own packages cannot be imported."""
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(folder)
    return str(builder.ensure_directories(folder).env_exec_cmd)
