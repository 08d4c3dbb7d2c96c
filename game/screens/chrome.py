"""The frame around a screen: its margins, its header, and headings and prose in a column."""

from collections.abc import Sequence

from game.core.message import Words, say
from game.screens.shell import Shell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.ops import Colour, Font
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button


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


def heading(ui: Surface, column: Column, words: Words) -> None:
    ui.label(words, column.take(40, 2).inset(4, 0), theme.LEAD, font="display")
    ui.reading.append(words)


def prose(
    ui: Surface,
    column: Column,
    words: Words,
    colour: Colour = theme.INK,
    font: Font = "regular",
    size: float = theme.BODY,
    gap: float = 10,
) -> None:
    rect = column.take(ui.height_of(words, column.width - 8, size, font), gap)
    ui.paragraph(words, rect.inset(4, 0), size, colour, font)
    ui.reading.append(words)
