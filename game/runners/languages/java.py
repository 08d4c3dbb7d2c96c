"""Java, whatever its package, its class and its file are called."""

import sys
from pathlib import Path
from zipfile import ZipFile

from game.checking.java_source import fit_for_any_file, name_reminders
from game.core.message import GameError, say
from game.runners.lane import Built
from game.runners.languages import tools
from game.runners.languages.tools import HOSTS, CompileError
from game.runners.process_tree import Command

RELEASE = 11  # the judge's
COMPILER_OPTIONS = "-encoding UTF-8 -nowarn -proc:none -cp . -d classes -J-XX:TieredStopAtLevel=1"
OPTIONS = "-Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -Dfile.encoding=UTF-8"
OPTIONS += " -DONLINE_JUDGE=1 -DBOJ=1 -XX:-UsePerfData"  # the last leaves no file if it is stopped
# In an ASCII locale, Java cannot name the file of a class that has a Korean name.
VARIABLES = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
HAS_MAIN = b"\x01\x00\x04main"  # as a class file spells the name


def build(text: str, folder: Path) -> Built:
    compiler = Path(tools.find_tool(["javac"], "java")).resolve()
    java = tools.find_tool([str(compiler.with_stem("java")), "java"], "java")  # of the same version
    if not (version := tools.version_in(tools.ask([str(compiler), "-version"], folder))):
        raise GameError(tools.missing("javac", "java"))  # macOS has a javac that only says so
    tool, newest = f"Java {version}", int(version.removeprefix("1.").split(".")[0])

    (classes := folder / "classes").mkdir()
    copy = tools.write_copy(fit_for_any_file(text), folder, ".java")
    words = [str(compiler), *COMPILER_OPTIONS.split(), copy, str(HOSTS / "Host.java")]
    ways = {RELEASE: [*words, "--release", str(RELEASE)]} if newest > RELEASE else {}
    commands = {key: Command(it, VARIABLES) for key, it in (ways | {newest: words}).items()}
    release = tools.first_to_compile(commands, folder, tool)

    files = {it.relative_to(classes): it.read_bytes() for it in sorted(classes.rglob("*.class"))}
    files = {path: content for path, content in files.items() if path.parts[0] != "sharkschool"}
    mains = [path.with_suffix("") for path, content in files.items() if HAS_MAIN in content]
    if not mains:
        raise CompileError("", tool, say("check.no_main"))
    main = ".".join(min(mains, key=lambda it: (it.name != "Main", "$" in it.name)).parts)
    with ZipFile(jar := folder / "program.jar", "w") as archive:  # its manifest can spell any name
        archive.writestr("META-INF/MANIFEST.MF", f"Main-Class: {main}\n")
        for path, content in files.items():
            archive.writestr(path.as_posix(), content)

    reminders = name_reminders(text, main)
    if release > RELEASE:
        reminders.append(
            say("check.other_standard", used=f"Java {release}", usual=f"Java {RELEASE}")
        )
    start = [java, *OPTIONS.split()]
    return Built(
        Command([*start, "-jar", str(jar)], VARIABLES),
        Command([*start, "-cp", str(classes), "sharkschool.Host", str(jar)], VARIABLES),
        tool=tool,
        reminders=(*reminders,),
    )
