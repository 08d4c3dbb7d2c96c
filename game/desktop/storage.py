"""Saved progress as files in the user's data folder."""

import os
from pathlib import Path

import platformdirs
from filelock import FileLock

from game import writing

# Bytes that are not UTF-8 pass through unchanged, so a damaged save is kept aside exactly.
CODEC = ("utf-8", "surrogateescape")
LOCK_SECONDS = 1  # after which a window that holds the lock is taken to be stuck


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, name: str) -> str | None:
        try:
            return writing.with_retries((self.folder / name).read_bytes).decode(*CODEC)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        writing.write(self.folder / name, text.encode(*CODEC), parents=True)

    def lock(self) -> FileLock:
        return FileLock(self.folder / "lock", timeout=LOCK_SECONDS, poll_interval=0.002)


def user_storage() -> FolderStorage:
    usual = platformdirs.user_data_dir("shark-school", appauthor=False)
    return FolderStorage(Path(os.environ.get("SHARKS_DATA") or usual))
