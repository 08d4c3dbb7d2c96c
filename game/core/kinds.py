"""The list of puzzles.

A layer that treats puzzles differently has one module for each, named after it: `rules/teen.py`,
`boards/teen.py`, `puzzles/teen.py`. A new puzzle is those modules and one more name here.
"""

from importlib import import_module
from types import ModuleType

KINDS = ("teen", "baby")


def part(layer: str, kind: str) -> ModuleType:
    """The module that `layer` has for one kind of puzzle, imported on first use."""
    return import_module(f"game.{layer}.{kind}")
