"""Writes the site to a folder, replacing what an earlier build left and nothing else.

A record in the folder lists the files that builds wrote, each with the digest of its content.
"""

import hashlib
import os
import re
from pathlib import Path

from game import writing
from game.core.message import GameError, say
from game.site.build import Site

RECORD = ".shark-school-files"
LINE = re.compile(r"^([0-9a-f]{64})  (.+)$", re.MULTILINE)  # as `sha256sum` writes them

Entry = tuple[str, str]  # a path with `/`, and the digest of its content


def write(site: Site, folder: Path) -> None:
    folder = Path(os.path.realpath(folder))
    recorded = read_record(folder)
    built = {name: (folder / name).read_bytes() for name, _ in recorded if is_plain(folder, name)}
    intact = recorded & entries(built)
    ours = {name for name, _ in intact}
    new = {name: content for name, content in site.items() if not holds(folder, name, content)}
    for name in sorted(new.keys() - ours):
        if path := obstacle(folder, name):
            raise GameError(say("web.changed" if name in built else "web.not_ours", path=str(path)))
    if not is_plain(folder, RECORD) and (path := obstacle(folder, RECORD)):
        raise GameError(say("web.not_ours", path=str(path)))

    # First a record of both builds, so that one that is cut short can be run again. Then the
    # folders before the page that loads them, so that the site works at every moment.
    files = {folder / RECORD: record_of(intact | entries(site))}
    files |= {folder / name: new[name] for name in sorted(new, key=lambda it: "/" not in it)}
    writing.write_all(files, parents=True)
    for name in ours - site.keys():
        writing.remove(folder / name, within=folder)
    writing.write(folder / RECORD, record_of(entries(site)))


def entries(files: Site) -> set[Entry]:
    return {(name, hashlib.sha256(content).hexdigest()) for name, content in files.items()}


def record_of(listed: set[Entry]) -> bytes:
    return "".join(f"{digest}  {name}\n" for name, digest in sorted(listed)).encode()


def read_record(folder: Path) -> set[Entry]:
    file = folder / RECORD
    text = file.read_text("utf-8", "replace") if file.is_file() else ""
    return {(name, digest) for digest, name in LINE.findall(text)}


def is_plain(folder: Path, name: str) -> bool:
    """A file in the folder itself, with no link or `..` on the way."""
    path = folder / name
    return path.is_file() and folder in path.parents and path.resolve() == path


def holds(folder: Path, name: str, content: bytes) -> bool:
    return (folder / name).is_file() and (folder / name).read_bytes() == content


def obstacle(folder: Path, name: str) -> Path | None:
    """What is at that name already, or anything but a real folder on the way to it."""
    for parent in (folder / it for it in reversed(Path(name).parents)):
        if os.path.lexists(parent) and not (parent.is_dir() and parent.resolve() == parent):
            return parent
    return folder / name if os.path.lexists(folder / name) else None
