"""Imports from the parts of the game that come after the menu, fetching each when needed."""

import sys
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from json import loads
from typing import Any
from zipimport import zipimporter


class PartFinder:
    def __init__(self, modules: dict[str, list[str]], fetch: Callable[[str], Any]) -> None:
        self._homes = {name: part for part, names in modules.items() for name in names}
        self._fetch = fetch
        self._fetched: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not (part := self._homes.get(name)):
            return None
        folders = name.split(".")[:-1]
        return zipimporter("/".join([self._archive(part), *folders])).find_spec(name)

    def _archive(self, part: str) -> str:
        path = f"/{part}.zip"
        if part not in self._fetched:
            if not (content := self._fetch(part)):
                raise ImportError(f"the part {part!r} could not be downloaded")
            # The page's files are only in memory, and pathlib would slow the start.
            with open(path, "wb") as file:  # noqa: PTH123
                file.write(inflated(content.to_bytes()))
            self._fetched.add(part)
        return path


def inflated(content: bytes) -> bytes:
    """Some hosts undo the gzip on the way."""
    is_gzip = content.startswith(b"\x1f\x8b")
    return zlib.decompress(content, 16 + zlib.MAX_WBITS) if is_gzip else content


def install(modules: str, fetch: Callable[[str], Any]) -> None:
    """`modules` is JSON, and names those of each part. `fetch` gives a part's bytes, or nothing."""
    sys.meta_path.insert(0, PartFinder(loads(modules), fetch))
