"""What the game asks of a front end."""

from typing import TYPE_CHECKING, Literal, Protocol

from game.core.bundle import Bundle
from game.engine.saves.storage import Storage
from game.ui.ops import Font

if TYPE_CHECKING:  # the menu should not wait for the judge
    from game.checking.checker import Checker

# When the browser deletes what is stored: after a week away, on closing, or not unasked.
Risk = Literal["week", "closing", ""]


class Host(Protocol):
    """Requests return at once. What comes of them later arrives as `Open` or `Notice` events."""

    @property
    def bundle(self) -> Bundle: ...

    @property
    def storage(self) -> Storage: ...

    @property
    def checker(self) -> "Checker": ...

    def keep_storage(self) -> None:
        """Ask that storage be kept even when space is short."""

    def storage_risk(self) -> Risk: ...

    def measure(self, text: str, font: Font, size: float) -> float:
        """The width of one line, in the unit of `size`."""

    def language(self) -> str:
        """The system's language, such as `en` or `ko`."""

    def draws_hangul(self) -> bool: ...

    def prefers_reduced_motion(self) -> bool: ...

    def is_touch_screen(self) -> bool:
        """Whether a finger is the main pointer, for the words before any input."""

    def public_address(self) -> str:
        """The URL that share links start with, or "" where there is none."""

    def today(self) -> str:
        """The local date, as `YYYY-MM-DD`."""

    def seconds_to_midnight(self) -> float: ...

    def fresh_seed(self) -> int: ...

    def play_sound(self, name: str) -> None:
        """Play `assets/sounds/NAME.wav`, if anything can be played."""

    def toggle_full_screen(self) -> None: ...

    def choose_file(self) -> None: ...

    def paste(self) -> None:
        """Open what the clipboard holds."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard. A `Notice` follows only if that fails."""

    def save_file(self, name: str, text: str) -> None: ...

    def report(self, error: Exception) -> None:
        """Log an unexpected error where a developer will find it."""
