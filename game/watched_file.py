"""Notices when a file is saved, however the editor does it."""

import time
from pathlib import Path

from game.boards.level import MAX_BYTES

LOOK_EVERY = 0.25  # seconds


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._read = self._seen = self._stamp()
        self._next_look = 0.0

    def read(self) -> bytes:
        """Cut one byte past the reader's limit, so that it refuses a longer file."""
        with self.path.open("rb") as file:
            return file.read(MAX_BYTES + 1)

    def saved_again(self) -> bytes | None:
        """The new content, once the file has been the same for two looks in a row."""
        if (now := time.monotonic()) < self._next_look:
            return None
        self._next_look, before, self._seen = now + LOOK_EVERY, self._seen, self._stamp()
        if self._seen in (None, self._read) or self._seen != before:
            return None
        try:
            content = self.read()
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
