"""What the app asks of a screen."""

from abc import ABC, abstractmethod

from game.ui.scenery import Scenery
from game.ui.surface import Surface
from game.ui.widgets import Button


class Screen(ABC):
    scenery: Scenery | None = None

    def update(self, seconds: float) -> None:
        """Let time pass, and ask the worker for what is needed. It comes before every `draw`."""
        return

    def options(self, ui: Surface) -> list[Button]:
        """What it offers under More, for want of room on the screen itself."""
        return []

    def take(self, content: bytes | str, name: str) -> bool:
        """Whether it has a use for what was pasted or opened. If not, that is read as a level."""
        return False

    @abstractmethod
    def draw(self, ui: Surface) -> None:
        """Draw one frame and declare what can be done in it. It changes no state."""
