"""Builds a source file as it is, in a folder of our own. The file itself is only read."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.runners.languages import c, java, javascript, python
from game.runners.runner import Built


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    build: Callable[[str, Path], Built]  # from its text, in a folder. It may raise `CompileError`.


LANGUAGES = (
    Language("Python", (".py",), python.build),
    Language("Java", (".java",), java.build),
    Language("C++", (".cpp", ".cc", ".cxx", ".c++"), c.build_cpp),
    Language("C", (".c",), c.build_c),
    Language("JavaScript", (".js", ".mjs", ".cjs"), javascript.build),
)


def language_of(name: str) -> Language | None:
    return next((it for it in LANGUAGES if name.lower().endswith(it.suffixes)), None)
