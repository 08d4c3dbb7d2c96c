"""A budget that counts work, not seconds, so that a search ends alike on every machine."""

BREATH = 500  # the work between two yields


class Meter:
    """One unit of work is about as much as Python does in a microsecond."""

    def __init__(self, budget: int) -> None:
        self.left = budget
        self.rested_at = budget

    def spend(self, work: int) -> bool:
        """Count some work, and say whether it is time to yield."""
        self.left -= work
        if self.rested_at - self.left < BREATH:
            return False
        self.rested_at = self.left
        return True
