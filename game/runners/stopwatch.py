"""Times a run as the judge does, however busy this computer is."""

import time

READ_SECONDS = 0.05  # between readings
LONGEST_QUEUE = 0.2  # a program that gets no processor time for longer than this is asleep


class Stopwatch:
    """Counts processor time, or sleep if that is longer. Queueing for a core does not count."""

    def __init__(self) -> None:
        self._read_at = time.monotonic()
        self._used: float | None = None
        self._busy = self._asleep = self._still = 0.0

    @property
    def unread(self) -> float:
        return time.monotonic() - self._read_at

    @property
    def seconds(self) -> float:
        asleep = self._asleep + self._still * (self._still > LONGEST_QUEUE)
        return max(self._busy, asleep) + min(self.unread, READ_SECONDS)

    def read(self, used: float) -> None:
        """Most runs end before the first reading, so up to there it goes by the clock."""
        lately, self._read_at = self.unread, time.monotonic()
        worked = min(lately, READ_SECONDS) if self._used is None else used - self._used
        self._used = used
        if worked > 0:
            self._asleep += self._still * (self._still > LONGEST_QUEUE)
            self._busy, self._still = self._busy + worked, 0
        else:
            self._still += lately
