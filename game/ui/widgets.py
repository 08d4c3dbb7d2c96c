"""Buttons, sliders, figures and stars."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.core.message import Message, Words
from game.engine.grade import MOST_STARS
from game.ui import theme
from game.ui.controls import Action, Control, Slider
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


class Button(NamedTuple):
    name: Message
    action: Action
    icon: str = ""
    keys: tuple[str, ...] = ()
    enabled: bool = True
    on: bool | None = None  # for a toggle
    look: Look = "plain"
    stacked: bool = False  # the icon goes over the name even if both fit side by side
    id: str = ""  # where the name changes, or is not the only one with its key
    about: Words = ""  # more for a screen reader
    repeats: bool = True
    guarded: bool = False


def colours(ui: Surface, control: Control, look: Look) -> tuple[Colour, Colour]:
    """Of a control's face, and of what is on it."""
    if not control.enabled or ui.controls.waits(control.id):
        return FILLS["bare"][0] if look == "bare" else theme.BUTTON_DISABLED, theme.INK_DISABLED
    resting, hovered, held = SWITCHED_ON if control.pressed else FILLS[look]
    fill = hovered if ui.controls.hovered(control.id) else resting
    fill = held if ui.controls.held(control.id) else fill
    return fill, theme.DARK if look == "primary" or control.pressed else theme.INK


def button_face(ui: Surface, control: Control, look: Look = "plain") -> tuple[Rect, Colour]:
    """The background of anything to press. Gives where its content goes, and in what colour."""
    ui.controls.add(control)
    rect = control.rect.moved(0, ui.controls.held(control.id))
    fill, ink = colours(ui, control, look)
    if fill != FILLS["bare"][0]:
        ui.box(rect, theme.RADIUS, fill)
    return rect, ink


def as_control(rect: Rect, spec: Button) -> Control:
    id = spec.id or spec.name.key
    state = spec.enabled, spec.on, spec.about
    control = Control(id, spec.name, rect, spec.action, spec.keys, *state)
    return control._replace(repeats=spec.repeats, guarded=spec.guarded)


def keys_only(ui: Surface, buttons: Sequence[Button]) -> None:
    """The keys of buttons that are not shown."""
    for spec in buttons:
        for key in spec.keys if spec.enabled else ():
            ui.controls.key(key, spec.action)


def list_row(ui: Surface, rect: Rect, spec: Button) -> None:
    rect, ink = button_face(ui, as_control(rect, spec), spec.look)
    icon, words = rect.inset(14, 3).cut_left(24, 12)
    ui.sprite(f"icon-{spec.icon}", icon.centre, 24, ink)
    ui.paragraph(spec.name, words, theme.BODY, ink, "bold", middle=True)
    if spec.on:
        ui.sprite("icon-check", (rect.right - 26, rect.centre[1]), 22, ink)


def button(ui: Surface, rect: Rect, spec: Button, labelled: bool = True) -> None:
    rect, ink = button_face(ui, as_control(rect, spec), spec.look)
    icon, size = f"icon-{spec.icon}", theme.BODY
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
        ui.label(spec.name, words, theme.SMALL, ink, "bold", "center")


def button_row(ui: Surface, rect: Rect, buttons: Sequence[Button]) -> None:
    slots = rect.columns(len(buttons), theme.GAP)
    stacked = len(buttons) > 3 or any(
        spec.icon and ui.width_of(spec.name, theme.BODY, "bold") + 48 >= slot.width
        for slot, spec in zip(slots, buttons, strict=True)
    )
    for slot, spec in zip(slots, buttons, strict=True):
        button(ui, slot, spec._replace(stacked=stacked or spec.stacked))


ROUND_ROW = 74  # the height of a row of round buttons


def round_buttons(ui: Surface, rect: Rect, buttons: Sequence[Button]) -> None:
    """Each is a disc over its name. All of its share of the row can be pressed."""
    for slot, spec in zip(rect.columns(len(buttons)), buttons, strict=True):
        control = as_control(slot, spec)
        ui.controls.add(control)
        name, disc = slot.cut_bottom(18)
        fill, ink = colours(ui, control, spec.look)
        ui.circle(disc.centre, radius := min(disc.height, disc.width - 6) / 2 - 1, fill)
        ui.sprite(f"icon-{spec.icon}", disc.centre, radius * 0.92, ink)
        primary = spec.look == "primary"
        label = ink if ink == theme.INK_DISABLED else theme.GOLD if primary else theme.MUTED
        ui.label(spec.name, name, theme.SMALL, label, "bold" if primary else "regular", "center")


def slider(
    ui: Surface,
    rect: Rect,
    name: Message,
    value: float,
    step: float,
    change: Callable[[float], object],
    reads: Words,
) -> None:
    track = rect.inset(14, 0)
    slide = Slider(value, step, track, change)
    ui.controls.add(Control(name.key, name, rect, slide, description=reads))
    groove = track.centred(track.width, 6)
    ui.box(groove, 3, theme.FAINT)
    ui.box(groove._replace(width=round(groove.width * value)), 3, theme.MINT)
    knob = groove.x + groove.width * value, groove.centre[1]
    if (held := ui.controls.held(name.key)) or ui.controls.hovered(name.key):
        ui.circle(knob, 14, theme.fade(theme.INK, 0.4 if held else 0.2))
    ui.circle(knob, 9, theme.INK)


def panel(ui: Surface, rect: Rect) -> None:
    ui.box(rect, 16, theme.PANEL)
    ui.box(rect, 16, theme.RIM, stroke=1)


def stars(ui: Surface, centre: Point, size: float, earned: int) -> None:
    for index in range(MOST_STARS):
        at = centre[0] + (index - (MOST_STARS - 1) / 2) * size * 1.1, centre[1]
        if index < earned:
            ui.sprite("icon-star", at, size, theme.GOLD)
        else:
            ui.sprite("icon-star-empty", at, size, theme.INK_DISABLED)


def figure_row(ui: Surface, rect: Rect, figures: Sequence[tuple[Words, int | str]]) -> None:
    """A few figures side by side, each over its name."""
    for (name, value), slot in zip(figures, rect.columns(len(figures), theme.GAP), strict=True):
        top, under = slot.rows([2, 1])
        ui.label(value, top, theme.TITLE, theme.GOLD, "display", "center")
        ui.label(name, under, theme.SMALL, theme.MUTED, align="center")


def thinking(ui: Surface, centre: Point, size: float, colour: Colour = theme.MUTED) -> None:
    """Three dots, for a figure that is still being worked out."""
    for index in range(3):
        lit = ui.reduced_motion or int(ui.time * 3) % 3 == index
        at = centre[0] + (index - 1) * size * 0.45, centre[1]
        ui.circle(at, size * 0.13, theme.fade(colour, 1 if lit else 0.6))
