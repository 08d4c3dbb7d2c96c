"""The screens that are open, each over the one before. The menu is always the first."""

from collections.abc import Sequence

from game.screens import addresses
from game.screens.screen import Screen


class Page:
    """One place on the trail. Its screen is made from its address when it is first shown."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.screen: Screen | None = None
        self.focus: str | None = None  # as it was left


class Navigation:
    def __init__(self) -> None:
        self.pages = [Page(addresses.MENU)]
        # Each of the player's steps is an entry in a browser's history. Corrections are not.
        self.steps = 0

    @property
    def top(self) -> Page:
        return self.pages[-1]

    @property
    def trail(self) -> list[str]:
        return [page.address for page in self.pages]

    def open(self, address: str, keeping: int | None = None) -> None:
        """Over the first `keeping` pages, or all. One that is open already is gone back to."""
        trail = self.trail[:keeping]
        self._step([*trail[: trail.index(address) if address in trail else None], address])

    def open_under(self, part: str, detail: int | str | None = None) -> None:
        self.open(addresses.under(self.top.address, part, detail))

    def replace(self, address: str) -> None:
        self.open(address, keeping=max(1, len(self.pages) - 1))

    def back(self) -> None:
        self._step(self.trail[:-1] or self.trail)

    def restore(self, trail: Sequence[str]) -> None:
        """Pages that are where they were keep their screens."""
        same = 0
        while same < min(len(trail), len(self.pages)) and trail[same] == self.pages[same].address:
            same += 1
        self.pages[same:] = map(Page, trail[same:])

    def correct(self, address: str) -> None:
        """The top page has found a truer address. It closes any that it now duplicates."""
        below = self.trail[:-1]
        if address in below:
            del self.pages[below.index(address) : -1]
        self.top.address = address

    def close_screens(self) -> None:
        for page in self.pages:
            page.screen = None

    def _step(self, trail: list[str]) -> None:
        self.restore(trail)
        self.steps += 1
