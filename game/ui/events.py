"""What a front end tells the game. Positions are in window or CSS pixels."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.core.message import Message

if TYPE_CHECKING:
    from game.checking.submission import CheckResult, Progress


class Resize(NamedTuple):
    """The first event, and again when the size or the density changes. Drops all layers."""

    width: float
    height: float


class Pointer(NamedTuple):
    """The mouse's main button, or the first finger. "cancel" is also the mouse leaving."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    touch: bool = False


class Wheel(NamedTuple):
    x: float
    y: float
    down: float  # pixels


class Pinch(NamedTuple):
    """Two fingers, around (x, y), since the last such event. The first finger is cancelled."""

    x: float
    y: float
    factor: float
    dx: float = 0
    dy: float = 0


class Key(NamedTuple):
    """A key press, named the same whatever the layout or input method.

    Names: `a` to `z` (the key's Latin letter, or else its place on a US keyboard), `0` to `9`
    (top row or keypad), `?`, `+`, `-`, `,`, `.`, `up`, `down`, `left`, `right`, `home`, `end`,
    `pageup`, `pagedown`, `enter`, `space`, `escape`, `backspace`, `delete` and `tab`. The page
    keeps `tab` for the browser and sends `Focus`. Of chords with Ctrl or Cmd, only undo and redo
    are sent, as `z` and `y`, and from the window `a`, `c` and `x` for its fields.
    """

    name: str
    shift: bool = False
    chord: bool = False


class Typed(NamedTuple):
    """Text for the field that has the focus. The page has real fields, and sends `Activate`."""

    text: str
    composing: bool = False  # an input method is still building it


class Focus(NamedTuple):
    """The browser moved keyboard focus to a control, or (None) away from them all."""

    control: str | None


class Activate(NamedTuple):
    """A control's element was used without a pointer."""

    control: str
    value: float | str | None = None  # a slider's position, 0 to 1, or all of a field's text


class Visit(NamedTuple):
    """The browser has come to an address: by a link, a reload, Back or Forward."""

    address: str
    trail: Sequence[str] = ()  # as the frame had it, if the player has been here before


class Open(NamedTuple):
    """A level file, pasted text, a share code, a link or exported progress."""

    content: bytes | str
    name: str = ""
    watch: bool = False


class OpenProgram(NamedTuple):
    """A source file to check."""

    content: bytes
    name: str
    again: bool = False  # it is the file that is being followed, and has been saved


class Checking(NamedTuple):
    """News of the check that is running."""

    news: "Progress | CheckResult"


class NoClipboard(NamedTuple):
    """The game asked to paste, and may not read the clipboard."""


class Notice(NamedTuple):
    """Something that the front end has to tell the player, such as an unreadable file."""

    message: Message
    good: bool = False  # news, not a warning


class Wake(NamedTuple):
    """Storage or the system's preferences may have changed, or the game is about to close."""


Input = Pointer | Wheel | Pinch | Key | Typed | Focus | Activate
News = Visit | Open | OpenProgram | Checking | NoClipboard | Notice | Wake
Event = Resize | Input | News
