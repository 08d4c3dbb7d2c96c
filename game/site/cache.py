"""Keeps what is slow to make in the user's cache folder, until its recipe changes."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from game import writing


def folder() -> Path:
    chosen = os.environ.get("SHARKS_CACHE")
    path = Path(chosen) if chosen else user_cache_path("shark-school", appauthor=False)
    path.mkdir(parents=True, exist_ok=True)
    return path.resolve()


def fingerprint(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]


def made_once(
    name: str, recipe: dict[str, bytes], make: Callable[[Path], bytes], versions: int = 1
) -> bytes:
    """`make` is given an empty folder to work in. The results of the last few `versions` stay."""
    cache = folder()
    kept = cache / f"{name}-{fingerprint(recipe)}.bin"
    with suppress(FileNotFoundError):
        return kept.read_bytes()
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        content = make(Path(scratch))
    writing.write(kept, content)
    with suppress(OSError):  # another build may be tidying up too
        others = set(cache.glob(f"{name}-*{'[0-9a-f]' * 12}.bin")) - {kept}
        for older in sorted(others, key=lambda file: -file.stat().st_mtime)[versions - 1 :]:
            writing.remove(older, within=cache)
    return content


def contents(*files: Path) -> dict[str, bytes]:
    """Of each file, by its name."""
    return {file.name: file.read_bytes() for file in files}
