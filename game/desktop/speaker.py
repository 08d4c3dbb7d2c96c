"""Plays the sounds, where there is something to play them on."""

import pygame

from game.files import bundled


class Speaker:
    """The device is only open while the game is in use: even silence takes a thread to mix."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._absent = False

    def play(self, name: str) -> None:
        if self._absent:
            return
        try:
            pygame.mixer.init()
        except pygame.error:
            self._absent = True
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(bundled(f"assets/sounds/{name}.wav"))
        # At high speed a sound is asked for faster than it ends, and its copies would add up.
        if self._sounds[name].get_num_channels() < 2:
            self._sounds[name].play()

    def rest(self) -> None:
        self._sounds.clear()
        pygame.mixer.quit()
