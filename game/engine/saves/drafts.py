"""`drafts.json`: the board in each puzzle's editor, valid or not, with all that can be undone."""

from typing import NamedTuple

from game.engine.deferred import is_draft
from game.engine.saves.file import SaveFile, Section, checked
from game.engine.saves.storage import SaveContext

NEARBY_STEPS = 10  # each way: all of them would be megabytes for a large board


class DraftVersion(NamedTuple):
    board: str  # as `game.boards.one_line` has it
    title: str = ""
    note: str = ""
    replaced: bool = False  # another board was opened over this one, so it must never be dropped


class Draft(NamedTuple):
    steps: tuple[DraftVersion, ...]
    place: int = 0

    @property
    def now(self) -> DraftVersion:
        return self.steps[self.place]._replace(replaced=False)

    def changed(self, step: DraftVersion, amend: bool = False) -> "Draft":
        """With `amend`, it is part of the last change: one drag, or one run of typing."""
        if step == self.now:
            return self
        return self._then(step, () if amend else (self.steps[self.place],))

    def replaced(self, step: DraftVersion) -> "Draft":
        return self if step == self.now else self._then(step, (self.now._replace(replaced=True),))

    def _then(self, step: DraftVersion, before: tuple[DraftVersion, ...]) -> "Draft":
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


class Drafts(Section[Draft]):
    """By the kind of puzzle."""

    def __init__(self, context: SaveContext) -> None:
        self._kinds = context.kinds
        self.file = SaveFile(context, "drafts")
        super().__init__(self.file, "drafts", self._decode_draft, encode, join=Draft.including)
        self.file.refresh()

    def _decode_draft(self, kind: str, value: object) -> Draft | None:
        if kind not in self._kinds:
            return None
        fields, steps = checked(value, dict), []
        for step in checked(fields["steps"], list):
            board, title, note = (checked(step[name], str) for name in ("board", "title", "note"))
            if not is_draft(kind, board):
                raise ValueError("not a draft")
            steps.append(DraftVersion(board, title, note, checked(step["replaced"], bool)))
        return Draft(tuple(steps), checked(fields["place"], int, range(len(steps))))


def encode(draft: Draft) -> object:
    """The steps near the present one, and the last state of every board that was worked on."""
    last = len(draft.steps) - 1
    kept = [
        index
        for index, step in enumerate(draft.steps)
        if abs(index - draft.place) <= NEARBY_STEPS or step.replaced or index == last
    ]
    steps = [draft.steps[index]._asdict() for index in kept]
    return {"steps": steps, "place": kept.index(draft.place)}
