"""Notices when a file is saved, however the editor does it."""

import time
from pathlib import Path

LOOK_EVERY = 0.25  # seconds


class WatchedFile:
    def __init__(self, path: Path, most_bytes: int) -> None:
        self.path, self._most_bytes = path.absolute(), most_bytes
        self._read = self._seen = self._stamp()
        self._next_look = 0.0

    def saved_again(self) -> bytes | None:
        """The new content, once it has stood still from one look to the next."""
        if (now := time.monotonic()) < self._next_look:
            return None
        self._next_look, before, self._seen = now + LOOK_EVERY, self._seen, self._stamp()
        if self._seen in (None, self._read) or self._seen != before:
            return None
        try:
            with self.path.open("rb") as file:
                content = file.read(self._most_bytes)
        except OSError:  # the editor still holds it
            return None
        self._read = self._seen
        return content

    def _stamp(self) -> tuple[int, int, int] | None:
        """None while it is missing, as it is for a moment when an editor saves by renaming."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
