"""A chapter's own water, and what stands in it."""

from typing import NamedTuple

from game.ui.geometry import Rect
from game.ui.surface import Surface


class Scenery(NamedTuple):
    water: str  # colours without an opacity
    colour: str
    floor: tuple[str, ...]  # art that stands on the sea bed
    drifter: str = ""  # art that floats above it


def draw_scenery(ui: Surface, rect: Rect, scenery: Scenery, size: float, alpha: float) -> None:
    """The floor's art goes to each side in turn, from the edges inward."""
    for index, name in enumerate(scenery.floor):
        own, inward = size * (1 - 0.12 * index), size * (0.42 + 0.62 * (index // 2))
        x = rect.x + inward if index % 2 else rect.right - inward
        ui.sprite(name, (x, rect.bottom - own / 2), own, f"{scenery.colour}ff", alpha=alpha)
    if scenery.drifter:
        at = rect.right - size * 1.1, rect.y + size * 0.6
        ui.sprite(scenery.drifter, at, size * 0.9, f"{scenery.colour}ff", alpha=alpha * 0.7)
