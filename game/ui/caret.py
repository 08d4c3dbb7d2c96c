"""Editing one line of text, for a front end that has no fields of its own."""

from game.ui.motion import clamp

ERASING = ("backspace", "delete")


class Caret:
    def __init__(self, text: str) -> None:
        self.place = len(text)
        self.composing = ""  # what an input method shows here, and has yet to hand over

    def insert(self, text: str, typed: str) -> str:
        before, after = text[: self.place], text[self.place :]
        self.place, self.composing = len(before + typed), ""
        return before + typed + after

    def press_key(self, text: str, key: str) -> str:
        """The text after a key. While an input method is at work, the keys are its own."""
        if self.composing:
            return text
        place = min(self.place, len(text))
        moves = {"left": -1, "backspace": -1, "right": 1, "home": -place, "end": len(text)}
        self.place = int(clamp(place + moves.get(key, 0), 0, len(text)))
        return text[: self.place] + text[place + (key == "delete") :] if key in ERASING else text
