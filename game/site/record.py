"""The record, in a built site's folder, of the files that builds wrote and of what each held."""

import hashlib
import re
from pathlib import Path

from game.site.npm import fingerprint

RECORD = ".shark-school-files"
LINE = re.compile(r"([0-9a-f]{64})  (.+)")  # as `sha256sum` writes them

Entry = tuple[str, str]  # a path with `/`, and the digest of its content


def entries(files: dict[str, bytes]) -> set[Entry]:
    return {(name, hashlib.sha256(content).hexdigest()) for name, content in files.items()}


def written(listed: set[Entry]) -> bytes:
    return "".join(f"{digest}  {name}\n" for name, digest in sorted(listed)).encode()


def recorded(folder: Path) -> tuple[set[str], set[Entry]]:
    """The paths that builds have written, and the files that are still as a build left them."""
    file = folder / RECORD
    lines = file.read_text("utf-8", "replace").splitlines() if file.is_file() else []
    listed = {(it[2], it[1]) for it in map(LINE.fullmatch, lines) if it}
    names = {name for name, _ in listed} or set(lines)
    present = {name: (folder / name).read_bytes() for name in names if is_plain(folder, name)}
    return names, entries(present) & listed if listed else entries(vouched_for(present))


def is_plain(folder: Path, name: str) -> bool:
    """A file in the folder itself, with no link or `..` on the way."""
    path = folder / name
    return path.is_file() and folder in path.parents and path.resolve() == path


def vouched_for(files: dict[str, bytes]) -> dict[str, bytes]:
    """Version 1.0 recorded only names, but its worker has a fingerprint of nearly all the rest."""
    unprinted = {name: it for name, it in files.items() if name in ("worker.js", "licences.txt")}
    printed = {name: content for name, content in files.items() if name not in unprinted}
    if f'const BUILD = "{fingerprint(printed)}";'.encode() in files.get("worker.js", b""):
        return files
    # Something has changed. The game's folder is named after its content, so it can be cleared.
    unchanged = dict(unprinted)
    for top in {name.partition("/")[0] for name in printed}:
        inside = {name: it for name, it in printed.items() if name.startswith(f"{top}/")}
        own = {name.removeprefix(f"{top}/"): it for name, it in inside.items()}
        if top == f"game-{fingerprint(own)}":
            unchanged |= inside
    return unchanged
