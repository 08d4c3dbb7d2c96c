"""Divides the compiled modules that the menu does not need into parts, to be fetched apart."""

import gzip
import io
import zipfile
from collections import defaultdict
from typing import NamedTuple

# By how a module's name begins. The first that fits wins. Each puzzle has a part of its own.
HOMES = {
    "game.checking": "checking",
    "game.mistakes": "checking",
    "game.screens.check": "checking",
    "game.screens.mistakes": "checking",
    "game.screens.learn": "learn",
    "game.screens.editor": "editor",
    "game.": "game",
    "": "library",
}


class ModuleGroup(NamedTuple):
    """One part."""

    modules: list[str]
    archive: bytes  # a gzipped zip


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def module_in(file: str) -> str:
    return file.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def home_of(file: str) -> str:
    match file.split("/"):
        case ["game", "puzzles", kind, _, *_]:
            return kind
    return next(part for start, part in HOMES.items() if module_in(file).startswith(start))


def divide(compiled: dict[str, bytes]) -> dict[str, ModuleGroup]:
    groups: dict[str, dict[str, bytes]] = defaultdict(dict)
    for file, code in compiled.items():
        groups[home_of(file)][file] = code
    return {name: group(files) for name, files in groups.items()}


def group(files: dict[str, bytes]) -> ModuleGroup:
    return ModuleGroup([*map(module_in, files)], gzip.compress(zipped(files), mtime=0))
