"""What only Windows itself can tell. Elsewhere, each answer leaves the matter to SDL."""

import ctypes
import sys

import pygame

SPI_GETWORKAREA = 0x30
PLAIN_DPI = 96


def work_area() -> pygame.Rect | None:
    """The main screen without its task bar, in points. SDL must have started its video."""
    if sys.platform == "win32":
        user32, pixels = ctypes.windll.user32, (ctypes.c_long * 4)()
        if user32.SystemParametersInfoW(SPI_GETWORKAREA, 0, pixels, 0):
            dpi = user32.GetDpiForSystem() if hasattr(user32, "GetDpiForSystem") else PLAIN_DPI
            left, top, right, bottom = (edge * PLAIN_DPI // dpi for edge in pixels)
            return pygame.Rect(left, top, right - left, bottom - top)
    return None


def lacks_audio_device() -> bool:
    if sys.platform == "win32":
        return not ctypes.windll.winmm.waveOutGetNumDevs()
    return False
