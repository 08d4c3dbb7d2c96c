"""The screens that are open, each over the one before. The menu is always the first."""

from collections.abc import Callable, Sequence

from game.screens import addresses
from game.screens.screen import Screen


class OpenScreen:
    """One place on the trail. Its screen is made from its address when it is first shown."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.screen: Screen | None = None
        self.focus: str | None = None  # as it was left


class Navigation:
    def __init__(self) -> None:
        self.stack = [OpenScreen(addresses.MENU)]

    @property
    def top(self) -> OpenScreen:
        return self.stack[-1]

    @property
    def beneath(self) -> Screen | None:
        return self.stack[-2].screen if len(self.stack) > 1 else None

    @property
    def trail(self) -> list[str]:
        return [opened.address for opened in self.stack]

    def open(self, address: str, keeping: int | None = None) -> None:
        """Over the first `keeping` screens, or all. One that is open already is gone back to."""
        trail = self.trail[:keeping]
        self.restore([*trail[: trail.index(address) if address in trail else None], address])

    def open_under(self, part: str, detail: int | str | None = None) -> None:
        self.open(addresses.under(self.top.address, part, detail))

    def replace(self, address: str) -> None:
        self.open(address, keeping=max(1, len(self.stack) - 1))

    def back(self) -> None:
        self.restore(self.trail[:-1] or self.trail)

    def back_and(self, action: Callable[[], object]) -> None:
        """Close a list of choices before acting on one, so that Back does not return to it."""
        self.back()
        action()

    def put_back(self, opened: OpenScreen) -> None:
        """A screen that has just been left, with all that it held."""
        if opened is not self.top:
            self.stack.append(opened)

    def restore(self, trail: Sequence[str]) -> None:
        """Go to a trail, keeping the screens that it shares with the start of the present one."""
        same = 0
        while same < min(len(trail), len(self.stack)) and trail[same] == self.stack[same].address:
            same += 1
        self.stack[same:] = map(OpenScreen, trail[same:])

    def correct(self, address: str) -> None:
        """Give the top screen its canonical address, and close any that it then duplicates."""
        below = self.trail[:-1]
        if address in below:
            del self.stack[below.index(address) : -1]
        self.top.address = address

    def correct_beneath(self, written: str, true: str) -> None:
        """The same for the screen that a link has put under the top one."""
        if written in self.trail[:-1] and true not in self.trail:
            self.stack[self.trail.index(written)].address = true

    def close_screens(self) -> None:
        for opened in self.stack:
            opened.screen = None
