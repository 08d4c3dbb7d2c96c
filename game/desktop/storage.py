"""Saved progress as files in the user's data folder."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import platformdirs

Result = TypeVar("Result")

# Bytes that are not UTF-8 pass through unchanged, so a damaged save is kept aside exactly.
CODEC = ("utf-8", "surrogateescape")
PAUSES = (0.002, 0.008, 0.02)


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, name: str) -> str | None:
        try:
            return patiently((self.folder / name).read_bytes).decode(*CODEC)
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        """Write a draft beside the file, then rename it over the file in one step."""
        self.folder.mkdir(parents=True, exist_ok=True)
        handle, path = tempfile.mkstemp(dir=self.folder, prefix=f"{name}.", suffix=".tmp")
        draft = Path(path)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(text.encode(*CODEC))
                file.flush()
                os.fsync(handle)  # or a power cut could leave the new name on an empty file
            patiently(lambda: draft.replace(self.folder / name))
        finally:
            draft.unlink(missing_ok=True)


def patiently(action: Callable[[], Result]) -> Result:
    """Windows refuses a file for a moment while another window or a virus scanner has it open."""
    for pause in PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def user_storage() -> FolderStorage:
    usual = platformdirs.user_data_dir("shark-school", appauthor=False)
    return FolderStorage(Path(os.environ.get("SHARKS_DATA") or usual))
