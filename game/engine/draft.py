"""A board being edited, which need not be a valid one yet, with all that can be undone."""

from typing import NamedTuple


class Step(NamedTuple):
    board: str  # as `game.boards.one_line` has it
    title: str = ""
    note: str = ""
    replaced: bool = False  # a whole other board came next, so only undo leads back to this one


class Draft(NamedTuple):
    steps: tuple[Step, ...]
    place: int = 0

    @property
    def now(self) -> Step:
        return self.steps[self.place]._replace(replaced=False)

    def changed(self, step: Step, amend: bool = False) -> "Draft":
        """With `amend`, it is part of the last change: one drag, or one run of typing."""
        if step == self.now:
            return self
        kept = self.steps[: self.place + (not amend)]
        return Draft((*kept, step), len(kept))

    def replaced(self, step: Step) -> "Draft":
        if step == self.now:
            return self
        old = self.now._replace(replaced=True)
        return Draft((*self.steps[: self.place], old, step), self.place + 1)

    def moved(self, steps: int) -> "Draft":
        """Undone, or redone."""
        return self._replace(place=min(max(self.place + steps, 0), len(self.steps) - 1))
