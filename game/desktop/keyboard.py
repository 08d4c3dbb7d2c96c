"""Names the keys, whatever the layout.

Outside a field text input is off, so that an input method cannot swallow a key. That leaves two
facts about a key: the character printed on it (`key`) and its place on the keyboard (`scancode`).
"""

from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame

from game.ui.events import Key

NAMED = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
    pygame.K_F1: "?",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    **{ord(character): character for character in ascii_lowercase + "?+-,."},
}
DIGIT_PLACES: dict[int, str] = {
    getattr(pygame, f"KSCAN_{row}{digit}"): digit for row in ("", "KP_") for digit in digits
}
US_PLACES: dict[int, str] = {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    **{getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase},
}
# The keys that give a question mark with Shift, on layouts where it is not above the slash.
QUESTION_MARKS = {
    (pygame.KSCAN_M, ord(",")),  # French
    (pygame.KSCAN_MINUS, ord("ß")),  # German
    (pygame.KSCAN_MINUS, ord("'")),  # Italian, Spanish
    (pygame.KSCAN_MINUS, ord("+")),  # Nordic
}
# Holding one of these goes on moving or stepping. Any other acts once, however long it is held.
REPEATING = {"up", "down", "left", "right", "pageup", "pagedown", "tab", "backspace", *"wasdzy+-,."}
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09  # seconds


class Paste(NamedTuple):
    """The player asked for the clipboard."""


class Keyboard:
    """Repeats keys itself: pygame's timer would turn one tap in a slow frame into several."""

    def __init__(self) -> None:
        self._held: dict[int, Key] = {}  # the last key pressed, by its place
        self._due = 0.0

    def press(self, key: int, place: int, modifiers: int, now: float) -> Key | Paste | None:
        meaning = _meaning(key, place, modifiers)
        self._held.clear()
        if isinstance(meaning, Key) and meaning.name in REPEATING:
            self._held[place] = meaning
        self._due = now + REPEAT_AFTER
        return meaning

    def release(self, place: int) -> None:
        self._held.pop(place, None)

    def repeat(self, now: float) -> Key | None:
        if now < self._due:
            return None
        self._due = now + REPEAT_EVERY
        return next(iter(self._held.values()), None)


def _meaning(key: int, place: int, modifiers: int) -> Key | Paste | None:
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    name = _name(key, place, shift)
    if modifiers & pygame.KMOD_ALT:
        return None
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        if name == "v":
            return Paste()
        name = "y" if shift and name == "z" else name
        return Key(name, chord=True) if name in ("a", "c", "x", "y", "z") else None
    if shift and key == pygame.K_INSERT:
        return Paste()
    return Key(name, shift) if name else None


def _name(key: int, place: int, shift: bool) -> str | None:
    if shift and (key == pygame.K_SLASH or (place, key) in QUESTION_MARKS):
        return "?"
    return DIGIT_PLACES.get(place) or NAMED.get(key) or US_PLACES.get(place)
