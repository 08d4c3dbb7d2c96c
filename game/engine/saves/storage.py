"""Where progress is kept: a folder on the desktop, localStorage in the page."""

from contextlib import AbstractContextManager
from typing import Protocol


class Storage(Protocol):
    """Named texts. Each method raises `OSError` when storage is full or forbidden."""

    def read(self, name: str) -> str | None:
        """The text, or None if there is none of that name."""

    def write(self, name: str, text: str) -> None:
        """Replace the text, wholly or not at all."""

    def lock(self) -> AbstractContextManager[object]:
        """Keep other windows from writing, where the platform can."""
