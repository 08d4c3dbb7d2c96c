"""The water behind every screen."""

from math import sin

from game.ui.motion import scatter
from game.ui.surface import Surface

BUBBLES = 10
KELP = ((0.03, 0.34), (0.1, 0.22), (0.88, 0.24), (0.96, 0.38))  # across, and height


def draw_kelp(ui: Surface) -> None:
    """Only for a screen with open water: behind panels it is clutter."""
    rect = ui.bounds
    for across, share in KELP:
        height = min(rect.height, rect.width * 1.3) * share
        ui.sprite("kelp", (rect.width * across, rect.bottom - height / 2), height, "#0a4a55ff")


def draw_backdrop(ui: Surface) -> None:
    ui.layer("water", ui.bounds, lambda rect: ui.picture("water", rect))
    for index in range(BUBBLES):
        size = 6 + 3 * (index % 4)
        risen = (scatter(index, 1) + ui.time * size / 420) % 1
        x = ui.bounds.width * scatter(index) + 8 * sin(ui.time + index)
        ui.sprite("bubble", (x, (ui.bounds.height + 40) * (1 - risen) - 20), size, alpha=0.4)
