"""What the player has told the system: their language, and whether things may move."""

import ctypes
import os
import re
import subprocess
import sys

import pygame

from game.core.catalogue import LANGUAGES

SPI_GETCLIENTAREAANIMATION = 0x1042


def system_language() -> str:
    """The first of the player's languages that the game speaks."""
    if sys.platform in ("win32", "darwin"):
        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    else:
        # SDL looks at LANG first and never at LC_ALL, unlike every other program there.
        settings = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        wanted = next(filter(None, settings), "").split(":")
    codes = (re.split(r"\W|_", locale)[0] for locale in wanted)
    return next((code for code in codes if code in LANGUAGES), LANGUAGES[0])


def system_reduces_motion() -> bool:
    if sys.platform == "win32":
        animated = ctypes.c_int(True)
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    if sys.platform == "darwin":
        return _printed("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        setting = ("--group", "KDE", "--key", "AnimationDurationFactor")
        return (_printed("kreadconfig6", *setting) or _printed("kreadconfig5", *setting)) == "0"
    return (
        _printed("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"
    )


def _printed(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, timeout=2, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace").strip()
