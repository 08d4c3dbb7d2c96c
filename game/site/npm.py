"""Installs locked npm packages, once, in the user's cache folder."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from game import writing
from game.core.message import GameError, Message, say
from game.site import cache

Tell = Callable[[Message], None]  # says what is taking a while

LINES_OF_OUTPUT = 12


def available() -> bool:
    return bool(shutil.which("npm") and shutil.which("node"))


def run(program: str, *arguments: str, folder: Path) -> None:
    # On Windows npm is `npm.cmd`, which only `which` finds.
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-LINES_OF_OUTPUT:]
        output = "\n".join(line[:200] for line in last_lines)
        raise GameError(say("web.tool_failed", program=program, output=output))


def pinned_version(project: Path, package: str) -> str:
    return str(json.loads((project / "package.json").read_bytes())["dependencies"][package])


def install(project: Path, tell: Tell = lambda _: None) -> Path:
    """The `node_modules` for the package.json and lock file in `project`."""
    files = cache.contents(project / "package.json", project / "package-lock.json")
    installed = cache.folder() / f"npm-{cache.fingerprint(files)}"
    if not installed.is_dir():
        tell(say("web.installing"))
        # It gets its name when it is whole, so an interrupted install leaves nothing to trust.
        with tempfile.TemporaryDirectory(dir=installed.parent) as scratch:
            staged = Path(scratch, "project")
            writing.write_all({staged / name: it for name, it in files.items()}, parents=True)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=staged)
            writing.publish_folder(staged, installed)
    return installed / "node_modules"
