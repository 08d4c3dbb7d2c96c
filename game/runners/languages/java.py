"""Java, whatever its package, its class and its file are called."""

import re
import sys
from pathlib import Path

from game.checking.source import calls, line_at, only_code, replaced
from game.core.message import say
from game.runners.family import Command
from game.runners.languages import tools
from game.runners.languages.tools import HOSTS, CompileError, compile_with, find_tool, write_copy
from game.runners.process import INPUT
from game.runners.runner import Built

OPENS_A_FILE = r"new\s+(?:java\.io\.)?(?:FileInputStream|FileReader|File)|Paths\.get|Path\.of"
# Only a public class must be in a file of its own name.
PUBLIC_TYPE = r"\bpublic(?=\s+(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\b)"
COMPILER_OPTIONS = "-encoding UTF-8 -nowarn -proc:none -d classes -J-XX:TieredStopAtLevel=1"
OPTIONS = "-Xss64m -Xmx512m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -cp classes sharks.Host"
# In an ASCII locale, Java cannot name the file of a class that has a Korean name.
VARIABLES = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}


def build(text: str, folder: Path) -> Built:
    compiler = Path(find_tool(["javac"], "java")).resolve()
    java = find_tool([str(compiler.with_stem("java")), "java"], "java")  # of the same version
    code, opened = only_code(text), list(calls(text, OPENS_A_FILE))
    changes = {(call.opening, call.end): f'"{INPUT}")' for call in opened}
    changes |= {it.span(): "sharks.Host.exit" for it in re.finditer(r"\bSystem\.exit\b", code)}
    outermost = (it for it in re.finditer(PUBLIC_TYPE, code) if depth(code, it.start()) == 0)
    changes |= {it.span(): "" for it in outermost}
    copy = write_copy(replaced(text, changes), folder, ".java")

    (folder / "classes").mkdir()
    words = [str(compiler), *COMPILER_OPTIONS.split(), copy, str(HOSTS / "Host.java")]
    try:
        compile_with(Command(words, folder, VARIABLES), folder)
    except CompileError as error:
        if "Unable to locate a Java Runtime" in error.errors:  # macOS has a javac that says so
            raise tools.missing("javac", "java") from None
        raise
    if not re.search(r"\bvoid\s+main\s*\(", code):
        raise CompileError("", say("check.no_main"))
    as_judged = re.search(r"\bclass\s+Main\b", code) and not re.search(r"\bpackage\s", code)
    fresh, warm = (
        Command([java, *OPTIONS.split(), way], folder, VARIABLES) for way in ("fresh", "warm")
    )
    return Built(
        fresh,
        warm,
        local_files=tuple(line_at(text, call.start) for call in opened),
        reminders=() if as_judged else (say("check.java_names"),),
    )


def depth(code: str, place: int) -> int:
    return code.count("{", 0, place) - code.count("}", 0, place)
