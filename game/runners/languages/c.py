"""C and C++. They start so quickly that every board gets a new process."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game.checking.c_source import STANDARDS, compiled_as, standard_reminders
from game.checking.source import only_code
from game.core.message import say
from game.runners.lane import Built
from game.runners.languages import tools
from game.runners.languages.tools import HOSTS, CompileError
from game.runners.process_tree import STACK_BYTES, Command

COMPILERS = {"cpp": ["g++", "clang++", "c++"], "c": ["gcc", "clang", "cc"]}
OPTIONS = ["-O2", "-DONLINE_JUDGE", "-DBOJ", "-fsigned-char", "-fdiagnostics-color=never", "-lm"]
OPTIONS += {
    "win32": ["-static", f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}.get(sys.platform, [])
# The judge's GCC only warns of these. Clang refuses them, and a later GCC refuses those of C.
FORGIVEN_IN_C = (
    "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types"
)
FORGIVEN_IN_CLANG = "c++11-narrowing register reserved-user-defined-literal return-type"
WINDOWS_HEADER = re.compile(r"#\s*include\s*<((?:windows|conio)\.h)>", re.IGNORECASE)


def build(given_as: str, text: str, folder: Path, more: Sequence[str] = ()) -> Built:
    language = compiled_as(given_as, text)
    compiler = tools.find_tool(COMPILERS[language], "c")
    about = tools.ask([compiler, "--version"], folder)
    is_clang = "clang" in about  # on macOS it also answers to the name g++
    tool = f"{'Clang' if is_clang else 'GCC'} {tools.version_in(about)}"
    forgiven = f"{FORGIVEN_IN_C * (language == 'c')} {FORGIVEN_IN_CLANG * is_clang}".split()

    program, standards = folder / "program.exe", STANDARDS[language]
    sources = tools.write_copy(text, folder, f".{language}"), str(HOSTS / "no_shell.c")
    words = [compiler, "-x", "c++" if language == "cpp" else "c", *sources, "-o", program.name]
    words += [*OPTIONS, "-idirafter", str(HOSTS / "include"), *(f"-Wno-{it}" for it in forgiven)]
    ways = {it: Command([*words, *more, f"-std={it}"]) for it in standards}
    try:
        standard = tools.first_to_compile(ways, folder, tool)
    except CompileError as error:
        error.cause = error.cause or (say("check.clang_is_not_gcc") if is_clang else None)
        raise
    reminders = [*standard_reminders(given_as, standard)]
    if header := WINDOWS_HEADER.search(only_code(text)):
        used = header[1].lower() in tools.ask([*words[:4], "-M", *OPTIONS[:3]], folder).lower()
        reminders += [say("check.windows_header", header=header[1])] * used
    return Built(Command([str(program)]), tool=f"{tool}, -std={standard}", reminders=(*reminders,))
