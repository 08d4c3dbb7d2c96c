"""Where a board came from."""

from typing import NamedTuple

# The sources. The detail is then a date, a difficulty, a file's name, or a pack's address.
DAILY, NEW, FILE, PACK = "daily", "new", "file", "pack"
LEVEL = "level"  # of the campaign


class Origin(NamedTuple):
    source: str = ""
    detail: str = ""

    @classmethod
    def read(cls, text: str) -> "Origin":
        source, _, detail = text.partition(" ")
        return cls(source, detail)

    def as_text(self) -> str:
        return " ".join(self).strip()

    def detail_if(self, source: str) -> str:
        """Empty for a board from any other source."""
        return self.detail if self.source == source else ""


NO_ORIGIN = Origin()
