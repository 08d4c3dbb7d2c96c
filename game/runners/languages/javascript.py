"""JavaScript, on Node.js."""

import re
from pathlib import Path

from game.runners.family import Command
from game.runners.languages.tools import HOSTS, compile_with, find_tool, write_copy
from game.runners.runner import Built

IS_A_MODULE = re.compile(r"""^\s*(?:import\b[^(\n]*["'{]|export\s)""", re.MULTILINE)


def build(text: str, folder: Path) -> Built:
    node, module = find_tool(["node", "nodejs"], "node"), IS_A_MODULE.search(text)
    copy = write_copy(text, folder, ".mjs" if module else ".js")
    (folder / "package.json").write_bytes(b"{}")  # or one in a folder above might be obeyed
    compile_with(Command([node, "--check", copy], folder), folder)
    fresh = Command([node, "--require", str(HOSTS / "node_fresh.cjs"), copy], folder)
    return Built(fresh, None if module else Command([node, str(HOSTS / "node_warm.cjs")], folder))
