"""What the game gives a front end to show."""

from typing import Literal, NamedTuple

from game.ui.ops import Colour, Op


class CodeSettings(NamedTuple):
    """What a code editor needs besides its text."""

    language: str
    placeholder: str
    submit: str  # the id of the control to use for Ctrl+Enter, and after a paste of all the text
    line: int | None = None  # to light
    colour: Colour = ""
    tag: str = ""  # beside that line


class Element(NamedTuple):
    """A control on the canvas, as the page mirrors it for keyboards and screen readers."""

    id: str  # the same from frame to frame
    name: str
    role: Literal["button", "slider", "textbox", "textarea", "code"]
    x: float  # layout units, like the operations
    y: float
    width: float
    height: float
    enabled: bool
    pressed: bool | None  # None unless it is a toggle
    value: float | None  # a slider's position, 0 to 1
    description: str
    text: str = ""  # in a field
    code: CodeSettings | None = None


class Frame(NamedTuple):
    ops: list[Op]  # they cover the whole window
    scale: float  # window pixels to a layout unit
    elements: list[Element]  # in tab order
    focus: str | None  # the id of the element that has keyboard focus
    hand: bool  # the mouse is over something to click
    title: str
    status: str  # what the screen says, in words; it changes at a pace that can be listened to
    reading: list[str]  # more for a screen reader to browse: the board row by row, a page's text
    language: str
    trail: list[str]  # the address of each open screen, from the menu to the one on show
    moving: bool  # if not, no frame is needed until the next event or finished work
    ticking: bool = False  # it shows a clock, so it needs a frame each second all the same
