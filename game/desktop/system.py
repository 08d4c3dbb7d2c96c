"""What each operating system is asked in its own way: settings, fonts and devices."""

import ctypes
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.core.message import LANGUAGES

SPI_GETWORKAREA, SPI_GETCLIENTAREAANIMATION = 0x30, 0x1042
PLAIN_DPI = 96
# Fonts for what the game's own lack: Hangul first, then other scripts and signs.
# Each pair is a regular and a bold.
WINDOWS_FONTS = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
WINDOWS_FILES = [
    ("malgun.ttf", "malgunbd.ttf"),
    ("gulim.ttc", "gulim.ttc"),
    ("segoeui.ttf", "segoeuib.ttf"),
    ("seguisym.ttf", "seguisym.ttf"),
    ("msyh.ttc", "msyhbd.ttc"),
]
MAC_FILES = [
    ("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc"),
    ("Supplemental/AppleGothic.ttf", "Supplemental/AppleGothic.ttf"),
    ("Supplemental/Arial Unicode.ttf", "Supplemental/Arial Unicode.ttf"),
    ("Apple Symbols.ttf", "Apple Symbols.ttf"),
]
FONTCONFIG_PATTERNS = [
    "Noto Sans CJK KR,Noto Sans KR,NanumGothic,sans-serif:lang=ko",
    "DejaVu Sans,sans-serif",
    "sans-serif:lang=ja",
]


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


def work_area() -> pygame.Rect | None:
    """The main screen without its task bar, in points. Only on Windows, once SDL has started."""
    if sys.platform == "win32":
        user32, pixels = ctypes.windll.user32, (ctypes.c_long * 4)()
        if user32.SystemParametersInfoW(SPI_GETWORKAREA, 0, pixels, 0):
            dpi = user32.GetDpiForSystem() if hasattr(user32, "GetDpiForSystem") else PLAIN_DPI
            left, top, right, bottom = (edge * PLAIN_DPI // dpi for edge in pixels)
            return pygame.Rect(left, top, right - left, bottom - top)
    return None


def lacks_audio_device() -> bool:
    """Only Windows can tell beforehand."""
    if sys.platform == "win32":
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False


def system_fonts(bold: bool) -> Iterator[Path]:
    """Font files, best first. Each is only looked for when it is asked for."""
    if sys.platform == "win32":
        # A regular face can be thickened, where the bold one is not installed.
        pairs = ([WINDOWS_FONTS / name for name in pair] for pair in WINDOWS_FILES)
        files = (thick if bold and thick.is_file() else regular for regular, thick in pairs)
    elif sys.platform == "darwin":
        files = (Path("/System/Library/Fonts", pair[bold]) for pair in MAC_FILES)
    else:
        files = (_match(pattern + ":bold" * bold) for pattern in FONTCONFIG_PATTERNS)
    return filter(Path.is_file, files)


def fixed_width_font() -> Path:
    """The file may not be there."""
    if sys.platform == "win32":
        return WINDOWS_FONTS / "consola.ttf"
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts/Menlo.ttc")
    return _match("monospace")


def _match(pattern: str) -> Path:
    # pygame's own search mixes up the weights of a family, and gives up after one second.
    return Path(_printed("fc-match", "--format=%{file}", f"{pattern}:scalable=true", seconds=10))


def _printed(*command: str, seconds: float = 2) -> str:
    """Nothing if the program is missing, or too slow."""
    try:
        done = subprocess.run(command, capture_output=True, timeout=seconds, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return os.fsdecode(done.stdout).strip()
