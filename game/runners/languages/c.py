"""C and C++. They start so quickly that every board gets a new process."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game.checking.source import calls, line_at, only_code, replaced
from game.runners.family import Command
from game.runners.languages.tools import HOSTS, CompileError, compile_with, find_tool, write_copy
from game.runners.process import INPUT
from game.runners.runner import Built

# A global `size` or `visit` clashes with the library from C++17 on, so C++14 is the next to try.
CPP_STANDARDS = "gnu++17", "gnu++14", "gnu++20"
C_STANDARDS = "gnu11", "gnu89"
OPTIONS = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-fdiagnostics-color=never"]
OPTIONS += ["-static", "-Wl,--stack,67108864"] if sys.platform == "win32" else []
OPENS_A_FILE = r"freopen|fopen|ifstream\s+\w+|\w+\.open"


def build_cpp(text: str, folder: Path) -> Built:
    compiler = [find_tool(["g++", "clang++", "c++"], "c"), "-idirafter", str(HOSTS / "include")]
    return build(text, folder, ".cpp", compiler, CPP_STANDARDS)


def build_c(text: str, folder: Path) -> Built:
    if re.search(r"using\s+namespace|#\s*include\s*<(\w+|bits/.*)>", only_code(text)):
        return build_cpp(text, folder)  # whatever its file is called
    return build(text, folder, ".c", [find_tool(["gcc", "clang", "cc"], "c")], C_STANDARDS)


def build(
    text: str, folder: Path, suffix: str, compiler: list[str], standards: Sequence[str]
) -> Built:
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
    copy = write_copy(replaced(text, changes), folder, suffix)

    program, failures = folder / "program.exe", []
    for standard in standards:
        words = [*compiler, f"-std={standard}", *OPTIONS, copy, "-o", program.name, "-lm"]
        try:
            compile_with(Command(words, folder), folder)
        except CompileError as error:
            failures.append(error)
        else:
            return Built(Command([str(program)], folder), local_files=tuple(local_files))
    raise min(failures, key=lambda failure: failure.errors.count("error"))


def is_conditional(text: str, place: int) -> bool:
    """Inside an `#if`, which is how people keep a line from the judge."""
    directives = re.findall(r"#\s*(if|endif)", only_code(text[:place]))
    return directives.count("if") > directives.count("endif")
