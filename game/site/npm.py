"""Installs locked npm packages, once, in the user's cache folder."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from game import writing
from game.core.message import GameError, Message, say

Tell = Callable[[Message], None]  # says what is taking a while

LINES_OF_OUTPUT = 12


def cache_folder() -> Path:
    chosen = os.environ.get("SHARKS_CACHE")
    folder = Path(chosen) if chosen else user_cache_path("shark-school", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fingerprint(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]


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


def install(project: Path, tell: Tell) -> Path:
    """The `node_modules` for the package.json and lock file in `project`."""
    files = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}
    installed = cache_folder() / f"npm-{fingerprint(files)}"
    if not installed.is_dir():
        tell(say("web.installing"))
        # It gets its name when it is whole, so an interrupted install leaves nothing to trust.
        with tempfile.TemporaryDirectory(dir=installed.parent) as scratch:
            staged = Path(scratch, "project")
            writing.write_all({staged / name: it for name, it in files.items()}, parents=True)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=staged)
            writing.publish_folder(staged, installed)
    return installed / "node_modules"
