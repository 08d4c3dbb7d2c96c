"""The frame around a screen: its header, and the plain page of a title over a scrolling column."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.core.message import Words, say
from game.screens.shell import Shell
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button


def safe_area(ui: Surface) -> Rect:
    return ui.bounds.inset(24, 14) if ui.roomy else ui.bounds.inset(8, 6)


def header_height(ui: Surface) -> float:
    return 48 if ui.roomy else theme.TOUCH


def draw_header(
    ui: Surface,
    rect: Rect,
    shell: Shell,
    title: Words,
    subtitle: Words = "",
    tools: Sequence[Button] = (),
) -> None:
    ui.title = title
    back, rect = rect.cut_left(theme.TOUCH, 2)
    leave = Button(say("app.back"), shell.navigation.back, "back", keys=("escape",), look="bare")
    button(ui, back, leave, labelled=False)

    widths = [tool_width(ui, tool) for tool in tools]
    strip, rect = rect.cut_right(sum(widths), 4)
    for tool, width in zip(tools, widths, strict=True):
        slot, strip = strip.cut_left(width)
        button(ui, slot, tool._replace(look="bare"), labelled=width > theme.TOUCH)

    if ui.roomy:
        spare = ui.width_of(subtitle, 16) + 18
        used = ui.label(title, rect.cut_right(spare)[1], 28, font="display")
        ui.label(subtitle, rect.cut_left(used, 16)[1].moved(0, 3), 16, theme.MUTED)
    elif subtitle:
        upper, lower = rect.centred(rect.width, 42).rows([3, 2])
        ui.label(title, upper, 20, font="display")
        ui.label(subtitle, lower, 13, theme.MUTED)
    else:
        ui.label(title, rect, 22, font="display")


def tool_width(ui: Surface, tool: Button) -> float:
    """A tool is an icon, and with room to spare its name too."""
    if ui.bounds.width >= 1100 and ui.roomy and tool.on is not None:
        return round(ui.width_of(tool.name, 16, "bold")) + 54
    return theme.TOUCH


@contextmanager
def page(
    ui: Surface,
    shell: Shell,
    scroll: Scroll,
    title: Words,
    subtitle: Words = "",
    width: float = 560,
) -> Iterator[Column]:
    area = safe_area(ui)
    area = area.centred(width, area.height)
    header, body = area.cut_top(header_height(ui), 8)
    draw_header(ui, header, shell, title, subtitle)
    ui.status.append(title)
    with scroll.column(ui, body.inset(2, 0)._replace(height=ui.bounds.bottom - body.y)) as column:
        column.take(4)
        yield column
        column.take(12)


def heading(ui: Surface, column: Column, words: Words) -> None:
    ui.label(words, column.take(40, 2).inset(4, 0), 21, font="display")
    ui.reading.append(words)


def prose(ui: Surface, column: Column, words: Words, colour: Colour = theme.INK) -> None:
    size, width = 17 if ui.roomy else 16, column.width - 8
    ui.paragraph(words, column.take(ui.height_of(words, width, size), 10).inset(4, 0), size, colour)
    ui.reading.append(words)
