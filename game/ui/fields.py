"""Fields to type in."""

from collections.abc import Callable
from itertools import accumulate

from game.core.message import Message, say
from game.ui import theme
from game.ui.caret import Caret
from game.ui.controls import Control, TextEntry
from game.ui.frame import CodeSettings
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.ops import Font, Point
from game.ui.surface import Surface
from game.ui.widgets import Button, button

Change = Callable[[str], object]

PITCH = 22  # from line to line
WIDEST = 180  # characters on each side of the caret: more than any field shows


def text_field(ui: Surface, rect: Rect, name: Message, text: str, change: Change) -> None:
    """One line."""
    clear, rect = rect.cut_right(theme.TOUCH, 4)
    place_at = draw_text(
        ui, rect, rect.inset(12, 0).centred(rect.width, PITCH), name, text, "regular"
    )
    ui.controls.add(Control(name.key, name, rect, TextEntry(text, change, place_at)))
    erase = Button(say("app.clear"), lambda: change(""), "close", enabled=bool(text), look="bare")
    button(ui, clear, erase._replace(id=f"{name.key}-clear", about=name), labelled=False)


def text_area(
    ui: Surface, rect: Rect, name: Message, text: str, change: Change, in_browser: bool = True
) -> None:
    """Several lines. A browser shows and edits them itself."""
    place_at = draw_text(
        ui, rect, rect.inset(12, theme.GAP), name, "" if in_browser else text, "code"
    )
    ui.controls.add(Control(name.key, name, rect, TextEntry(text, change, place_at, "textarea")))


def draw_text(
    ui: Surface, rect: Rect, inner: Rect, name: Message, text: str, font: Font
) -> Callable[[Point], int]:
    """It scrolls to keep the caret in sight. Gives the way to find the place at a point."""
    focused, size = ui.controls.focus == name.key, theme.BODY
    caret = ui.controls.caret(text) if focused else Caret("")
    place = min(caret.place, len(text))
    lines = (text[:place] + caret.composing + text[place:]).split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    row, room = text.count("\n", 0, place), int(inner.height // PITCH) or 1
    column = place + len(caret.composing) - starts[row]
    top, first = row // room * room, max(0, column - WIDEST)  # by pages, so a click moves nothing

    def width(line: int, count: int) -> float:
        return ui.width_of(
            lines[line][first : int(clamp(count, 0, first + 2 * WIDEST))], size, font
        )

    left = inner.x + min(0, inner.width - width(row, column))

    def place_at(point: Point) -> int:
        line = top + int((point[1] - inner.y) // PITCH)
        line = int(clamp(line, 0, len(lines) - 1))
        counts = range(min(first, len(lines[line])), min(len(lines[line]), first + 2 * WIDEST) + 1)
        return starts[line] + min(counts, key=lambda it: abs(left + width(line, it) - point[0]))

    ui.box(rect, theme.RADIUS, theme.SOLID_PANEL)
    ui.box(rect, theme.RADIUS, theme.FAINT, stroke=1)
    with ui.clip(inner.inset(-2, 0)):
        for line in range(top, min(top + room, len(lines))):
            y = inner.y + (line - top) * PITCH
            ends = caret.selection.start, caret.selection.stop
            start, stop = (left + width(line, it - starts[line]) for it in ends)
            ui.box(Rect(start, y, stop - start, PITCH), 0, theme.BUTTON_HOVERED)
            ui.text(
                lines[line][first:][: 2 * WIDEST],
                (left, y + PITCH / 2),
                size,
                font=font,
                align="left",
            )
            if focused and line == row:
                x = left + width(row, column)
                ui.line([(x, y), (x, y + PITCH)], 2, theme.GOLD)
    return place_at


def code_editor(
    ui: Surface,
    rect: Rect,
    name: Message,
    text: str,
    change: Change,
    code: CodeSettings,
) -> None:
    """Only the page has one, and draws it."""
    ui.controls.add(
        Control(name.key, name, rect, TextEntry(text, change, lambda _: 0, "code", code))
    )
