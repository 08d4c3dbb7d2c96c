"""The pygame front end: the window, and a painter that also works off screen."""

import os
import sys

from game.core.message import GameError, say

# Standard output is for results, and pygame greets there when it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def require_pygame_ce() -> None:
    """The original pygame has the same import name, and lacks much that is used here."""
    try:
        import pygame
    except ImportError as error:
        raise GameError(say("window.no_pygame", cause=str(error), python=sys.executable)) from None
    if not getattr(pygame, "IS_CE", False):
        raise GameError(say("window.wrong_pygame", python=sys.executable))
