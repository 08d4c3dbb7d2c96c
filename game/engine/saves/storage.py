"""Where progress is kept: a folder on the desktop, localStorage in the page."""

from typing import Protocol


class Storage(Protocol):
    """Named texts. Both methods raise `OSError` when storage is full or forbidden."""

    def read(self, name: str) -> str | None:
        """The text, or None if there is none of that name."""

    def write(self, name: str, text: str) -> None:
        """Replace the text, wholly or not at all."""
