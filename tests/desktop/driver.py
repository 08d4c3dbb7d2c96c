"""Plays the real window with real pygame events, on a clock that the test owns."""

import os
from math import dist

import pygame

from game.desktop.keyboard import DIGIT_PLACES, NAMED, US_PLACES
from game.desktop.window import FRAME, Window
from game.ui.stray_taps import DOUBLE_REACH, DOUBLE_SECONDS

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "cmd": pygame.KMOD_LGUI}
KEYS = {name: key for key, name in reversed(NAMED.items())}
PLACES = {name: place for place, name in reversed((US_PLACES | DIGIT_PLACES).items())}


def isolate(monkeypatch, folder):
    """No screen, speaker, language or save of the machine's own."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SHARKS_DATA", os.fspath(folder))
    monkeypatch.delenv("SHARKS_PUBLIC_URL", raising=False)
    monkeypatch.setattr("game.desktop.host.system_language", lambda: "en")
    monkeypatch.setattr("game.desktop.host.system_reduces_motion", lambda: False)


class Driver:
    """Each action is followed by one frame. An error that the game catches fails the test."""

    def __init__(self, size=(1280, 720), **options):
        self.window = Window(size, **options)
        self.now, self._pressed = 0.0, (-size[0], 0)
        self._errors = []
        self.window.host.report = self._errors.append
        self.tick()

    @property
    def frame(self):
        return self.window.frame

    @property
    def status(self):
        return self.frame.status

    def names(self):
        return [element.name for element in self.frame.elements]

    def control(self, name):
        """The element of that name, or else the first whose name starts with it."""
        elements = self.frame.elements
        found = [it for it in elements if it.name == name]
        found += [it for it in elements if it.name.startswith(name)]
        assert found, f"no control is named {name!r}, only {self.names()}"
        return found[0]

    def tick(self, seconds=FRAME):
        """One turn of the loop, that much later. Says whether it drew."""
        self.now += seconds
        drew = self.window.tick(self.now)
        if self._errors:
            raise self._errors.pop()
        return drew

    def until(self, condition, step=0.1, limit=3000):
        """Run until `condition()` holds, for at most `limit` frames of `step` seconds."""
        for _ in range(limit):
            if condition():
                return
            self.tick(step)
        raise AssertionError(f"it never happened; the screen says: {self.status}")

    def settle(self, seconds=2):
        """Let the game finish thinking, and then that much time pass."""
        self.until(lambda: not self.window.app.busy)
        for _ in range(4):
            self.tick(seconds / 4)

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def centre(self, name):
        it, scale = self.control(name), self.frame.scale
        return (it.x + it.width / 2) * scale, (it.y + it.height / 2) * scale

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.centre(name))
        self.tick()

    def click(self, name, touch=False):
        self.click_at(self.centre(name), touch)

    def click_at(self, point, touch=False):
        self.drag(point, point, touch)

    def drag(self, start, end, touch=False):
        if dist(start, self._pressed) <= 2 * DOUBLE_REACH:  # it is not meant as a double click
            self.tick(DOUBLE_SECONDS / 2)
            self.tick(DOUBLE_SECONDS / 2)
        self._pressed = start
        self.post(pygame.MOUSEMOTION, pos=start, touch=touch)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT, touch=touch)
        self.tick()
        if end != start:
            self.post(pygame.MOUSEMOTION, pos=end, touch=touch)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT, touch=touch)
        self.tick()

    def wheel(self, notches_down):
        self.post(pygame.MOUSEWHEEL, precise_y=-notches_down)
        self.tick()

    def press(self, *chords):
        """Keys by the game's names for them: `"1"`, `"left"`, `"shift+tab"`, `"ctrl+z"`."""
        for chord in chords:
            *held, name = ["+"] if chord == "+" else chord.split("+")
            key, mod = KEYS.get(name) or ord(name), sum(MODIFIERS[it] for it in held)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, scancode=PLACES.get(name, 0), mod=mod)
            self.tick()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=os.fspath(path))
        self.tick()

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.press("ctrl+v")

    def clipboard(self):
        return pygame.scrap.get_text()

    def resize(self, width, height):
        self.window.display.size = (width, height)
        self.tick()

    def screenshot(self, path=None):
        if path:
            pygame.image.save(self.window.surface, path)
        return self.window.surface.copy()

    def close(self):
        self.window.close()
