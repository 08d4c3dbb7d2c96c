"""Editing text, for a front end that has no fields of its own."""

from game.ui.events import Key

UNDO_STEPS = 200


class Caret:
    """The text itself is the field's. Each method is given it, and gives it back as changed."""

    def __init__(self, text: str) -> None:
        self.place = self.anchor = len(text)  # what lies between the two is selected
        self.composing = ""  # what an input method shows here, and has yet to hand over
        self._undo: list[tuple[str, int]] = []
        self._redo: list[tuple[str, int]] = []
        self._in_word = False  # letters typed in a row are undone together

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.place)))

    def move(self, place: int, selecting: bool = False) -> None:
        self.place, self.anchor = place, self.anchor if selecting else place
        self._in_word = False

    def insert(self, text: str, typed: str) -> str:
        """In place of the selection."""
        before, after = text[: self.selection.start], text[self.selection.stop :]
        changed = before + typed + after
        if changed != text and not (self._in_word and typed.isalnum()):
            self._undo, self._redo = [*self._undo[-UNDO_STEPS:], (text, self.place)], []
        self.move(len(before + typed))
        self.composing, self._in_word = "", typed.isalnum()
        return changed

    def press_key(self, text: str, key: Key) -> str:
        """While an input method is at work, the keys are its own."""
        if self.composing:
            return text
        self.place, self.anchor = min(self.place, len(text)), min(self.anchor, len(text))
        if key.chord:
            return self._press_chord(text, key.name)
        if key.name in ("backspace", "delete"):
            if self.anchor == self.place:
                self.anchor = self._goal(text, "left" if key.name == "backspace" else "right")
            return self.insert(text, "")
        if key.name in ("left", "right") and self.anchor != self.place and not key.shift:
            self.move(self.selection.start if key.name == "left" else self.selection.stop)
        elif (goal := self._goal(text, key.name)) >= 0:
            self.move(goal, selecting=key.shift)
        return text

    def _goal(self, text: str, key: str) -> int:
        """Where a key moves to, or -1 if it is no such key."""
        place = self.place
        start, end = text.rfind("\n", 0, place) + 1, f"{text}\n".index("\n", place)
        above, below = (
            text.rfind("\n", 0, max(0, start - 1)) + 1,
            f"{text}\n\n".index("\n", end + 1),
        )
        goals = {
            "left": max(0, place - 1),
            "right": min(len(text), place + 1),
            "home": start,
            "end": end,
            "up": max(0, min(above + place - start, start - 1)),
            "down": min(end + 1 + place - start, below, len(text)),
        }
        return goals.get(key, -1)

    def _press_chord(self, text: str, key: str) -> str:
        if key == "a":
            self.anchor, self.place, self._in_word = 0, len(text), False
        elif key == "x":
            return self.insert(text, "")
        taken, kept = (self._undo, self._redo) if key == "z" else (self._redo, self._undo)
        if key in ("z", "y") and taken:
            kept.append((text, self.place))
            text, place = taken.pop()
            self.move(place)
        return text
