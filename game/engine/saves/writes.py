"""A save's list of the last write that it includes from each visit to the game.

A browser has no lock for its storage, so one tab can write over what another wrote a moment before.
By this list the other tab tells that from a deliberate change, and knows what to put back.
"""

from typing import NamedTuple

MOST_VISITS = 16


class Writes(NamedTuple):
    """Each write has a higher number than any that its visit has seen."""

    by_visit: dict[str, int]  # the oldest first

    @classmethod
    def read(cls, found: object) -> "Writes":
        entries = found.items() if isinstance(found, dict) else ()
        return cls({visit: number for visit, number in entries if type(number) is int})

    @property
    def latest(self) -> int:
        return max(self.by_visit.values(), default=0)

    def last_of(self, visit: str) -> int:
        """A visit that has dropped off a full list wrote before all that are on it."""
        full = len(self.by_visit) >= MOST_VISITS
        return self.by_visit.get(visit, min(self.by_visit.values()) if full else 0)

    def including(self, visit: str, number: int) -> "Writes":
        others = [entry for entry in self.by_visit.items() if entry[0] != visit]
        return Writes(dict([*others, (visit, number)][-MOST_VISITS:]))
