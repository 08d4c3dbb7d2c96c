"""`drafts.json`: what is in the editor of each puzzle."""

from game.engine.deferred import is_draft
from game.engine.draft import Draft, Version
from game.engine.saves.checks import checked
from game.engine.saves.context import Context
from game.engine.saves.file import SaveFile
from game.engine.saves.section import Section

NEARBY_STEPS = 10  # each way: all of them would be megabytes for a large board


class Drafts(Section[Draft]):
    """By the kind of puzzle."""

    def __init__(self, context: Context) -> None:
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
            steps.append(Version(board, title, note, checked(step["replaced"], bool)))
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
