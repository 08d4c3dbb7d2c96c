"""Keeps what is slow to make in the user's cache folder, until its recipe changes."""

import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game import writing
from game.site import npm


def made_once(name: str, recipe: Iterable[Path], make: Callable[[Path], bytes]) -> bytes:
    """`make` is given an empty folder to work in."""
    cache = npm.cache_folder()
    kept = cache / f"{name}-{npm.fingerprint({it.name: it.read_bytes() for it in recipe})}.bin"
    with suppress(FileNotFoundError):
        return kept.read_bytes()
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        content = make(Path(scratch))
    writing.write(kept, content)
    for older in set(cache.glob(f"{name}-{'[0-9a-f]' * 12}.bin")) - {kept}:
        with suppress(OSError):  # another build may be tidying up too
            writing.remove(older, within=cache)
    return content
