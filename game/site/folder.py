"""Writes the site to a folder, replacing what an earlier build left and nothing else."""

import os
from pathlib import Path

from game import writing
from game.core.message import GameError, say
from game.site.build import Site
from game.site.record import RECORD, entries, is_plain, recorded, written


def write(site: Site, folder: Path) -> None:
    folder = Path(os.path.realpath(folder))
    built, intact = recorded(folder)
    ours = {name for name, _ in intact}
    new = {name: content for name, content in site.items() if not holds(folder, name, content)}
    for name in sorted(new.keys() - ours):
        if path := obstacle(folder, name):
            changed = name in built and is_plain(folder, name)
            raise GameError(say("web.changed" if changed else "web.not_ours", path=str(path)))
    if not is_plain(folder, RECORD) and (path := obstacle(folder, RECORD)):
        raise GameError(say("web.not_ours", path=str(path)))

    # First a record of both builds, so that one that is cut short can be run again. Then the
    # folders before the page that loads them, so that the site works at every moment.
    files = {folder / RECORD: written(intact | entries(site))}
    files |= {folder / name: new[name] for name in sorted(new, key=lambda it: "/" not in it)}
    writing.write_all(files, parents=True)
    for name in ours - site.keys():
        writing.remove(folder / name, within=folder)
    writing.write(folder / RECORD, written(entries(site)))


def holds(folder: Path, name: str, content: bytes) -> bool:
    return (folder / name).is_file() and (folder / name).read_bytes() == content


def obstacle(folder: Path, name: str) -> Path | None:
    """What is at that name already, or is no plain folder on the way to it."""
    for parent in (folder / it for it in reversed(Path(name).parents)):
        if os.path.lexists(parent) and not (parent.is_dir() and parent.resolve() == parent):
            return parent
    return folder / name if os.path.lexists(folder / name) else None
