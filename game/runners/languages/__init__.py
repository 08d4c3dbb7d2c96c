"""Builds a source as it is, in a folder of our own. The user's file is only read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.runners.lane import Built
from game.runners.languages import c, java, javascript, python

# By the language's id. Each takes the text and the folder, and may raise `CompileError`.
BUILDERS: dict[str, Callable[[str, Path], Built]] = {
    "python": python.build,
    "java": java.build,
    "cpp": partial(c.build, "cpp"),
    "c": partial(c.build, "c"),
    "javascript": javascript.build,
}
