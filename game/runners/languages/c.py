"""C and C++. They start so quickly that every board gets a new process."""

import sys
from pathlib import Path

from game.checking.c_source import adapt
from game.runners.family import Command
from game.runners.languages.tools import HOSTS, CompileError, compile_with, find_tool, write_copy
from game.runners.runner import Built

OPTIONS = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-fdiagnostics-color=never"]
OPTIONS += ["-static", "-Wl,--stack,67108864"] if sys.platform == "win32" else []


def build(language: str, text: str, folder: Path) -> Built:
    source = adapt(text, language)
    if source.language == "cpp":
        compiler = [find_tool(["g++", "clang++", "c++"], "c"), "-idirafter", str(HOSTS / "include")]
    else:
        compiler = [find_tool(["gcc", "clang", "cc"], "c")]
    copy = write_copy(source.text, folder, f".{source.language}")

    program, failures = folder / "program.exe", []
    for standard in source.standards:
        words = [*compiler, f"-std={standard}", *OPTIONS, copy, "-o", program.name, "-lm"]
        try:
            compile_with(Command(words, folder), folder)
        except CompileError as error:
            failures.append(error)
        else:
            return Built(Command([str(program)], folder), local_files=source.local_files)
    raise min(failures, key=lambda failure: failure.errors.count("error"))
