"""What surrounds a screen's content: the water, the margins and the header."""

from collections.abc import Sequence
from math import sin

from game.core.message import Words, say
from game.screens.shell import Shell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.motion import scatter
from game.ui.scenery import Scenery, draw_scenery
from game.ui.surface import Surface
from game.ui.widgets import Button, button

BUBBLES = 10
KELP = ((0.03, 0.34), (0.1, 0.22), (0.88, 0.24), (0.96, 0.38))  # across, and height


def safe_area(ui: Surface) -> Rect:
    return ui.bounds.inset(theme.MARGIN, theme.SPACE) if ui.roomy else ui.bounds.inset(theme.GAP, 6)


def header_height(ui: Surface) -> float:
    return 48 if ui.roomy else theme.TOUCH


def draw_header(
    ui: Surface,
    rect: Rect,
    shell: Shell,
    title: Words,
    subtitle: Words = "",
    tools: Sequence[Button] = (),
    tools_rect: Rect | None = None,  # if they are not at the end of the same row
) -> None:
    ui.title = title
    back, words = rect.cut_left(theme.TOUCH, 2)
    leave = Button(say("app.back"), shell.navigation.back, "back", keys=("escape",), look="bare")
    button(ui, back, leave, labelled=False)

    strip = (tools_rect or rect).cut_right(theme.TOUCH * len(tools))[0]
    for tool in tools:
        slot, strip = strip.cut_left(theme.TOUCH)
        button(ui, slot, tool._replace(look="bare"), labelled=False)
    if tools_rect in (None, rect):
        words = words.cut_right(theme.TOUCH * len(tools), 4)[1]

    size = theme.TITLE if ui.roomy else theme.LEAD
    if subtitle:
        words, lower = words.centred(words.width, size + 22).cut_top(size + 6)
        ui.label(subtitle, lower, theme.SMALL, theme.MUTED)
    ui.label(title, words, size, font="display")


def draw_kelp(ui: Surface) -> None:
    """Only for a screen with open water: behind panels it is clutter."""
    rect = ui.bounds
    for across, share in KELP:
        height = min(rect.height, rect.width * 1.3) * share
        ui.sprite("kelp", (rect.width * across, rect.bottom - height / 2), height, "#0a4a55ff")


def draw_backdrop(ui: Surface, scenery: Scenery | None) -> None:
    def draw_water(rect: Rect) -> None:
        ui.picture("water", rect)
        if scenery:
            ui.box(rect, 0, f"{scenery.water}a0")
            draw_scenery(ui, rect, scenery, min(rect.width, rect.height) * 0.34, alpha=0.14)

    ui.layer(("water", scenery), ui.bounds, draw_water)
    for index in range(BUBBLES):
        size = 6 + 3 * (index % 4)
        risen = (scatter(index, 1) + ui.time * size / 420) % 1
        x = ui.bounds.width * scatter(index) + 8 * sin(ui.time + index)
        ui.sprite("bubble", (x, (ui.bounds.height + 40) * (1 - risen) - 20), size, alpha=0.4)
