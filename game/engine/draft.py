"""A board being edited, which need not be a valid one yet, with all that can be undone."""

from typing import NamedTuple


class Version(NamedTuple):
    board: str  # as `game.boards.one_line` has it
    title: str = ""
    note: str = ""
    replaced: bool = False  # a whole other board came next, so only undo leads back to this one


class Draft(NamedTuple):
    steps: tuple[Version, ...]
    place: int = 0

    @property
    def now(self) -> Version:
        return self.steps[self.place]._replace(replaced=False)

    def changed(self, step: Version, amend: bool = False) -> "Draft":
        """With `amend`, it is part of the last change: one drag, or one run of typing."""
        if step == self.now:
            return self
        return self._then(step, () if amend else (self.steps[self.place],))

    def replaced(self, step: Version) -> "Draft":
        return self if step == self.now else self._then(step, (self.now._replace(replaced=True),))

    def _then(self, step: Version, before: tuple[Version, ...]) -> "Draft":
        """What could have been redone is dropped, but any other board in it moves into the past."""
        here, *ahead = self.steps[self.place :]
        boards = [it for it in ahead if it.replaced]
        if ahead and (boards or here.replaced):
            boards.append(ahead[-1]._replace(replaced=True))
        steps = (*self.steps[: self.place], *dict.fromkeys(boards), *before, step)
        return Draft(steps, len(steps) - 1)

    def including(self, other: "Draft") -> "Draft":
        """With the boards of another draft in the past, where undo finds them."""
        known = {step._replace(replaced=True) for step in self.steps}
        boards = [it for it in other.steps if it.replaced] + [other.now._replace(replaced=True)]
        added = [it for it in dict.fromkeys(boards) if it not in known]
        return Draft((*added, *self.steps), len(added) + self.place)

    def moved(self, steps: int) -> "Draft":
        """Undone, or redone."""
        return self._replace(place=min(max(self.place + steps, 0), len(self.steps) - 1))
