"""The files that ship with the game, as a front end hands them over."""

from typing import Protocol


class Bundle(Protocol):
    """Paths use `/` and start with `assets/` or `levels/`."""

    def read(self, path: str) -> str: ...

    def names(self, folder: str) -> list[str]:
        """The names of the files in a folder, sorted."""
