"""Starts SDL and opens the system's window."""

import os
import sys

import pygame

from game.core.message import GameError, say
from game.desktop.sprites import svg_image
from game.desktop.system import work_area

USUAL_SIZE = (1280, 720)
MINIMUM_SIZE = (320, 320)
DESKTOP_SHARE = 0.88  # leaves room for a title bar and a task bar
TITLE_BAR = 32  # points, on Windows
ICON_SIDE = 256
SDL_HINTS = {
    "SDL_APP_NAME": "Shark School",
    "SDL_VIDEO_X11_WMCLASS": "shark-school",
    "SDL_VIDEO_WAYLAND_WMCLASS": "shark-school",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # With these, Windows too counts the window in points and its surface in pixels.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
}


def open_display(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.update(SDL_HINTS)
    if not _start_video():
        raise GameError(say("window.no_display"))
    if pygame.display.get_driver() == "x11":
        # Shared memory is all that a painted frame needs; OpenGL would only add its weight.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    fitting, position = _placement()
    window = pygame.Window(
        "Shark School", size or fitting, position, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = MINIMUM_SIZE
    window.set_icon(svg_image("icon", ICON_SIDE, ICON_SIDE))
    pygame.key.stop_text_input()
    return window


def _start_video() -> bool:
    """With no display SDL would carry on unseen, which is only wanted where it was asked for."""
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not (chosen or named):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return chosen or pygame.display.get_driver() not in ("offscreen", "dummy", "evdev")


def _placement() -> tuple[tuple[int, int], tuple[int, int] | int]:
    """A size and a position, in points. On Windows, SDL would give the desktop in pixels."""
    area = work_area() if pygame.display.get_driver() == "windows" else None
    if area is None:
        return _fitting(pygame.display.get_desktop_sizes()[0]), pygame.WINDOWPOS_UNDEFINED
    window = pygame.Rect((0, 0), _fitting(area.size))
    window.center = area.centerx, area.centery + TITLE_BAR // 2
    return window.size, window.topleft


def _fitting(desktop: tuple[int, int]) -> tuple[int, int]:
    width, height = (round(side * DESKTOP_SHARE) for side in desktop)
    return min(width, USUAL_SIZE[0]), min(height, USUAL_SIZE[1])
