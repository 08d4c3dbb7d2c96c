"""Buttons, sliders and stars."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.core.message import Message, Words
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control, Slide, Writing
from game.ui.geometry import Rect
from game.ui.ops import Colour, Point
from game.ui.surface import Surface

Look = Literal["plain", "primary", "bare"]

# At rest, hovered and pressed.
FILLS: dict[Look, tuple[Colour, Colour, Colour]] = {
    "plain": (theme.BUTTON, theme.BUTTON_HOVERED, theme.BUTTON_PRESSED),
    "primary": (theme.GOLD, "#ffe099ff", "#e6b347ff"),
    "bare": ("#00000000", "#ffffff24", "#00000040"),
}
SWITCHED_ON = theme.MINT, "#9cefd7ff", "#52c4a3ff"
FIELD_CHARACTERS = 180  # on each side of the caret: more than any field is wide


class Button(NamedTuple):
    name: Message
    action: Action
    icon: str = ""
    keys: tuple[str, ...] = ()
    enabled: bool = True
    on: bool | None = None  # for a toggle
    look: Look = "plain"
    stacked: bool = False  # the icon goes over the name even if both fit side by side
    weight: float = 1  # its share of a row
    id: str = ""  # where the name changes, or is not the only one with its key
    about: Words = ""  # more for a screen reader


def button_face(ui: Surface, control: Control, look: Look = "plain") -> tuple[Rect, Colour]:
    """The background of anything to press. Gives where its content goes, and in what colour."""
    ui.controls.add(control)
    rect = control.rect
    if not control.enabled:
        if look != "bare":
            ui.box(rect, theme.RADIUS, theme.BUTTON_DISABLED)
        return rect, theme.INK_DISABLED
    resting, hovered, pressed = SWITCHED_ON if control.pressed else FILLS[look]
    if ui.controls.held(control.id):
        rect = rect.moved(0, 1)
        ui.box(rect, theme.RADIUS, pressed)
    elif ui.controls.hovered(control.id):
        ui.box(rect, theme.RADIUS, hovered)
    elif look != "bare" or control.pressed:
        ui.box(rect, theme.RADIUS, resting)
    if look == "plain":
        ui.box(rect, theme.RADIUS, theme.RIM, stroke=1)
    return rect, theme.DARK if look == "primary" or control.pressed else theme.INK


def button_control(ui: Surface, rect: Rect, spec: Button) -> tuple[Rect, Colour]:
    id = spec.id or spec.name.key
    control = Control(
        id, spec.name, rect, spec.action, spec.keys, spec.enabled, spec.on, spec.about
    )
    return button_face(ui, control, spec.look)


def list_row(ui: Surface, rect: Rect, spec: Button) -> None:
    rect, ink = button_control(ui, rect, spec)
    icon, words = rect.inset(14, 3).cut_left(24, 12)
    ui.sprite(f"icon-{spec.icon}", icon.centre, 24, ink)
    ui.paragraph(spec.name, words, 17, ink, "bold", middle=True)


def button(ui: Surface, rect: Rect, spec: Button, labelled: bool = True) -> None:
    rect, ink = button_control(ui, rect, spec)
    icon, size = f"icon-{spec.icon}", 18 if rect.height >= 56 else 16
    if not labelled:
        ui.sprite(icon, rect.centre, 24, ink)
    elif not spec.icon:
        ui.paragraph(spec.name, rect.inset(6, 3), size, ink, "bold", "center", middle=True)
    elif (
        width := ui.width_of(spec.name, size, "bold") + 32
    ) < rect.width - 16 and not spec.stacked:
        left, words = rect.centred(width, rect.height).cut_left(22, 8)
        ui.sprite(icon, left.centre, 22, ink)
        ui.label(spec.name, words, size, ink, "bold")
    else:
        top, words = rect.centred(rect.width - 4, 42 if rect.height >= 52 else 37).rows([3, 2])
        ui.sprite(icon, top.centre, top.height - 2, ink)
        ui.label(spec.name, words, 14 if rect.width >= 80 else 12, ink, "bold", "center")


def button_row(ui: Surface, rect: Rect, buttons: Sequence[Button]) -> None:
    slots = rect.columns([spec.weight for spec in buttons], theme.GAP)
    stacked = len(buttons) > 3 or any(
        spec.icon and ui.width_of(spec.name, 18, "bold") + 48 >= slot.width
        for slot, spec in zip(slots, buttons, strict=True)
    )
    for slot, spec in zip(slots, buttons, strict=True):
        button(ui, slot, spec._replace(stacked=stacked or spec.stacked))


def slider(
    ui: Surface,
    rect: Rect,
    name: Message,
    value: float,
    step: float,
    change: Callable[[float], object],
    reads: Words,
    captioned: bool = False,
) -> None:
    track = rect.inset(14, 0)
    slide = Slide(value, step, track, change)
    ui.controls.add(Control(name.key, name, rect, slide, description=reads))
    if captioned:
        caption, track = track.centred(track.width, 40).cut_top(16)
        ui.label(name, caption.inset(-6, 0), 13, theme.MUTED)
        ui.label(reads, caption.inset(-6, 0), 14, font="bold", align="right")
    groove = track.centred(track.width, 6)
    ui.box(groove, 3, theme.FAINT)
    ui.box(groove._replace(width=round(groove.width * value)), 3, theme.MINT)
    knob = groove.x + groove.width * value, groove.centre[1]
    if (held := ui.controls.held(name.key)) or ui.controls.hovered(name.key):
        ui.circle(knob, 14, theme.fade(theme.INK, 0.4 if held else 0.2))
    ui.circle(knob, 9, theme.INK)


def text_field(
    ui: Surface, rect: Rect, name: Message, text: str, change: Callable[[str], object]
) -> None:
    """One line. It scrolls to keep the caret in sight."""
    ui.controls.add(Control(name.key, name, rect, Writing(text, change)))
    ui.box(rect, theme.RADIUS, theme.SOLID_PANEL)
    ui.box(rect, theme.RADIUS, theme.FAINT, stroke=1)
    inner, size = rect.inset(12, 0), 18
    if ui.controls.focus != name.key:
        ui.label(text, inner, size)
        return
    caret = ui.controls.caret(text)
    before = text[: caret.place][-FIELD_CHARACTERS:] + caret.composing
    reach = ui.width_of(before, size)
    (_, y), x = inner.centre, inner.x + min(0, inner.width - reach)
    with ui.clip(inner.inset(-2, 0)):
        shown = before + text[caret.place :][:FIELD_CHARACTERS]
        ui.text(shown, (x, y), size, font="regular", align="left")
        ui.line([(x + reach, y - 11), (x + reach, y + 11)], 2, theme.GOLD)


def panel(ui: Canvas, rect: Rect) -> None:
    ui.box(rect, 16, theme.PANEL)
    ui.box(rect, 16, theme.RIM, stroke=1)


def stars(ui: Canvas, centre: Point, size: float, earned: int, most: int = 3) -> None:
    for index in range(most):
        at = centre[0] + (index - (most - 1) / 2) * size * 1.1, centre[1]
        if index < earned:
            ui.sprite("icon-star", at, size, theme.GOLD)
        else:
            ui.sprite("icon-star-empty", at, size, theme.INK_DISABLED)


def thinking(ui: Surface, centre: Point, size: float, colour: Colour = theme.MUTED) -> None:
    """Three dots, for a figure that is still being worked out."""
    for index in range(3):
        lit = ui.reduced_motion or int(ui.time * 3) % 3 == index
        at = centre[0] + (index - 1) * size * 0.45, centre[1]
        ui.circle(at, size * 0.13, theme.fade(colour, 1 if lit else 0.6))
