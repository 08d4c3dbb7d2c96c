"""JavaScript, on Node.js."""

import sys
from pathlib import Path

from game.core.message import say
from game.runners.lane import Built
from game.runners.languages import tools
from game.runners.process_tree import Command

OPTIONS = ["--stack-size=65536"]
OPTIONS += ["--require", str(tools.HOSTS / "as_linux.cjs")] if sys.platform != "linux" else []
# The user's own settings, which the judge has not.
VARIABLES = {"NODE_OPTIONS": "", "NODE_PATH": "", "NODE_EXTRA_CA_CERTS": "", "FORCE_COLOR": "0"}


def build(text: str, folder: Path) -> Built:
    node = tools.find_tool(["node", "nodejs"], "node")
    tool = f"Node.js {tools.version_in(tools.ask([node, '--version'], folder))}"
    (folder / "package.json").write_bytes(b'{"type": "commonjs"}')  # or one above might be obeyed
    copies = script, _ = [tools.write_copy(text, folder, it) for it in (".js", ".mjs")]
    ways = {it: Command([node, "--check", it], VARIABLES) for it in copies}
    copy = tools.first_to_compile(ways, folder, tool)
    reminders = () if copy == script else (say("check.es_module"),)
    fresh = Command([node, *OPTIONS, copy], VARIABLES)
    return Built(fresh, files={copy: text}, tool=tool, reminders=reminders)
