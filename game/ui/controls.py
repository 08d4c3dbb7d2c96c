"""Routes input to what the last frame offered: controls, areas that take gestures, and keys.

Screens declare these afresh as they draw, so what is shown and what responds cannot drift apart.
What moves by itself and depends on the layout, such as a flung list, declares a timer too.
"""

from collections.abc import Callable, Hashable
from math import dist
from typing import Literal, NamedTuple

from game.core.message import Words
from game.ui.caret import Caret
from game.ui.events import Key
from game.ui.frame import CodeSettings
from game.ui.geometry import Rect
from game.ui.motion import clamp
from game.ui.ops import Point
from game.ui.stray_taps import StrayTaps

Action = Callable[[], object]

SLOP = 10  # a press that travels further is a drag
OTHER = ""  # the name under which any other key is bound
ARROWS = {"left": (-1, 0), "down": (0, 1), "right": (1, 0), "up": (0, -1)}
NUDGES = {"left": -1, "down": -1, "right": 1, "up": 1}


class Slider(NamedTuple):
    value: float
    step: float  # for one arrow key
    track: Rect
    change: Callable[[float], object]


class TextEntry(NamedTuple):
    text: str
    change: Callable[[str], object]
    place_at: Callable[[Point], int]  # the place in the text that is drawn there
    role: Literal["textbox", "textarea", "code"] = "textbox"
    code: CodeSettings | None = None


class Control(NamedTuple):
    id: str
    name: Words
    rect: Rect
    action: Action | Slider | TextEntry
    keys: tuple[str, ...] = ()
    enabled: bool = True
    pressed: bool | None = None
    description: Words = ""
    pointable: bool = True  # if not, it is for keys alone, and pointers reach the area beneath
    lit: bool = True  # if not, it is not shown yet: its keys work, but it cannot be clicked
    repeats: bool = True  # if not, a double click on it is one click
    guarded: bool = False  # it ignores taps for a moment after it appears under the finger


class Area(NamedTuple):
    rect: Rect
    tap: Callable[[Point, bool], object] | None = None  # the flag: it was a finger
    drag: Callable[[float, float], object] | None = None
    release: Action | None = None
    wheel: Callable[[float], object] | None = None  # without it, the wheel pinches
    pinch: Callable[[Point, float, float, float], object] | None = None  # factor, then travel


class Press(NamedTuple):
    control: str | None
    start: Point
    last: Point
    dragging: bool = False


class Controls:
    def __init__(self, on_activate: Action, copy: Callable[[str], object] = lambda _: None) -> None:
        self.all: list[Control] = []
        self.focus: str | None = None
        self.mouse: Point | None = None
        self.device: Literal["mouse", "touch", "keys"] = "mouse"  # the last one used
        self.keyboard_used = False
        self._strays = StrayTaps()
        self._waiting: list[Control] = []
        self._visit = 0
        self._on_activate, self._copy = on_activate, copy
        self._areas: list[Area] = []
        self._covers: list[tuple[int, Rect]] = []
        self._keys: dict[str, Action] = {}
        self._timers: list[Callable[[float], object]] = []
        self._press: Press | None = None
        self._hovered: str | None = None
        self._caret: tuple[str | None, Caret] = None, Caret("")  # and the field that it is in

    # Declaring

    def clear(self) -> None:
        under = self._at(self.mouse) if self.mouse else None
        self._hovered = under.id if under and under.enabled else None
        self.all, self._areas, self._covers, self._keys = [], [], [], {}
        self._waiting, self._timers = [], []

    def add(self, control: Control) -> None:
        if control.guarded and self._strays.must_wait(self._identity(control), control.rect):
            control = control._replace(lit=False)
            self._waiting.append(control)
        self.all.append(control)

    def area(self, area: Area) -> None:
        self._areas.append(area)

    def key(self, name: str, action: Action) -> None:
        """A key with no control of its own. `name` may start with `shift+`."""
        self._keys[name] = action

    def timer(self, tick: Callable[[float], object]) -> None:
        """It gets the seconds that have passed before the next frame, and 0 before any input."""
        self._timers.append(tick)

    def other_keys(self, action: Action) -> None:
        """What any key does that has no meaning of its own."""
        self._keys[OTHER] = action

    def trim(self, first: int, window: Rect) -> None:
        """Cut the controls from index `first` on to the part that shows through a window."""
        self.all[first:] = [it._replace(rect=it.rect.within(window)) for it in self.all[first:]]

    def cover(self, rect: Rect) -> None:
        """Keep pointers from everything declared so far that lies under `rect`."""
        for index, control in enumerate(self.all):  # the page's fields would lie over the canvas
            if isinstance(control.action, TextEntry) and control.rect.overlaps(rect):
                above = control.rect.cut_top(max(0, rect.y - 4 - control.rect.y))[0]
                self.all[index] = control._replace(rect=above)
        self._covers.append((len(self.all), rect))
        self._areas.append(Area(rect))

    def let_go(self, focus: str | None) -> None:
        """Forget the press and the focus, which belonged to another screen."""
        self.release(None, touch=False)
        self.focus = focus
        self._visit += 1

    def update(self, seconds: float) -> bool:
        """Let time pass. True while more of it has to."""
        for tick in self._timers:
            tick(seconds)
        return self._strays.update(seconds)

    # Asking

    @property
    def pointing(self) -> bool:
        return self._hovered is not None

    def hovered(self, id: str) -> bool:
        return self._hovered == id

    def points_at(self, id: str) -> bool:
        """By the mouse, or else by the focus."""
        return id == (self._hovered if self.device == "mouse" and self._hovered else self.focus)

    def held(self, id: str) -> bool:
        return bool(self._press and self._press.control == id)

    def waits(self, id: str) -> bool:
        """Whether a guarded control is ignoring taps for now."""
        return any(control.id == id for control in self._waiting)

    def dragged(self, dx: float, dy: float) -> list[Point]:
        """Points close together along the step that a drag is reporting."""
        if not self._press:
            return []
        (x, y), count = self._press.last, int(max(abs(dx), abs(dy)) / 4) + 1
        return [(x + dx * step / count, y + dy * step / count) for step in range(count + 1)]

    def caret(self, text: str) -> Caret:
        """Of the field that has the focus and holds this text."""
        if self._caret[0] != self.focus:
            self._caret = self.focus, Caret(text)
        return self._caret[1]

    def find(self, id: str | None) -> Control | None:
        return next((control for control in self.all if control.id == id), None)

    def _identity(self, control: Control) -> Hashable:
        """A control counts as a new one when its name or its screen changes."""
        return self._visit, control.id, repr(control.name)

    def _at(self, point: Point) -> Control | None:
        first = max((index for index, rect in self._covers if rect.holds(point)), default=0)
        under = (
            it
            for it in reversed(self.all[first:])
            if it.pointable and it.lit and it.rect.holds(point)
        )
        return next(under, None)

    def area_at(self, point: Point) -> Area | None:
        return next((area for area in reversed(self._areas) if area.rect.holds(point)), None)

    # Input

    def press(self, point: Point, touch: bool) -> None:
        self.device = "touch" if touch else "mouse"
        if waiting := next((it for it in self._waiting if it.rect.holds(point)), None):
            self._strays.prolong(self._identity(waiting))
            return
        control = self._at(point)
        target = control.id if control else self._visit
        if self._strays.is_double(point, target, repeats=not control or control.repeats):
            return
        self._strays.note(point, target, (self._identity(it) for it in self.all if it.guarded))
        self._press, self.focus = Press(control.id if control else None, point, point), None
        if control and isinstance(writing := control.action, TextEntry) and not touch:
            self.focus = control.id
            self.caret(writing.text).move(writing.place_at(point))
        self.move(point)

    def move(self, point: Point) -> None:
        if not (press := self._press):
            return
        control, area = self.find(press.control), self.area_at(press.start)
        if control and isinstance(slide := control.action, Slider):
            self.activate(control, (point[0] - slide.track.x) / max(1, slide.track.width))
        elif control and isinstance(writing := control.action, TextEntry) and self.focus:
            self.caret(writing.text).move(writing.place_at(point), selecting=True)
        elif area and area.drag and (press.dragging or dist(press.start, point) > SLOP):
            area.drag(point[0] - press.last[0], point[1] - press.last[1])
            self._strays.forget()
            self._press = Press(None, press.start, point, dragging=True)

    def release(self, point: Point | None, touch: bool) -> None:
        """The press ends at `point`, or is called off."""
        press, self._press = self._press, None
        if not press:
            return
        area = self.area_at(press.start)
        if press.dragging:
            if area and area.release:
                area.release()
        elif point and press.control:
            if (control := self._at(point)) and control.id == press.control:
                self.activate(control)
                if isinstance(writing := control.action, TextEntry) and touch:
                    self.caret(writing.text).move(writing.place_at(point))
        elif point and area and area.tap:
            area.tap(point, touch)

    def activate(self, control: Control, value: float | str | None = None) -> None:
        if not control.enabled:
            return
        if isinstance(action := control.action, TextEntry):
            self.focus = control.id
            if isinstance(value, str):
                action.change(value)
        elif not isinstance(action, Slider):
            self._on_activate()
            action()
        elif isinstance(value, int | float):
            action.change(clamp(value))

    def type(self, typed: str, composing: bool) -> None:
        field = self.find(self.focus)
        if field and isinstance(writing := field.action, TextEntry):
            caret = self.caret(writing.text)
            if composing:
                caret.composing = typed
            else:
                between = "\n" if writing.role == "textarea" else " "
                writing.change(caret.insert(writing.text, between.join(typed.splitlines())))

    def press_key(self, key: Key) -> bool:
        """Act on a key, and say whether it meant anything."""
        self.mouse = None  # until it moves again, it is not what the player is looking at
        self.device, self.keyboard_used = "keys", True
        self._strays.forget()
        if not self.find(self.focus):  # a control that comes back must not regain the focus
            self.focus = None
        if key.name == "tab":
            self._tab(-1 if key.shift else 1)
            return True
        if (focused := self.find(self.focus)) and self._operate(focused, key):
            return True
        if key.chord and key.name not in ("z", "y"):
            return False
        for name in (f"shift+{key.name}", key.name) if key.shift else (key.name,):
            if name in self._keys:
                self._keys[name]()
                return True
            if control := next((it for it in reversed(self.all) if name in it.keys), None):
                self.activate(control)
                return True
        if OTHER in self._keys:
            self._keys[OTHER]()
            if not focused:  # on a board, a stray arrow must not change what Enter does
                return key.name in ARROWS
        return key.name in ARROWS and self._steer(*ARROWS[key.name])

    def _write(self, field: Control, writing: TextEntry, key: Key) -> bool:
        caret, text = self.caret(writing.text), writing.text
        if key.chord and key.name in ("c", "x") and text[caret.selection]:
            self._copy(text[caret.selection])
        if key.name != "enter" or caret.composing:
            writing.change(caret.press_key(text, key))
        elif writing.role == "textarea":
            writing.change(caret.insert(text, "\n"))
        else:
            return self._next_field(field)
        return True

    def _operate(self, control: Control, pressed: Key) -> bool:
        if isinstance(control.action, TextEntry) and pressed.name != "escape":
            return self._write(control, control.action, pressed)
        key = pressed.name
        slide = control.action
        if isinstance(slide, Slider):
            if key in NUDGES:
                self.activate(control, slide.value + NUDGES[key] * slide.step)
            return key in NUDGES
        if key in ("enter", "space"):
            self.activate(control)
        return key in ("enter", "space")

    def _next_field(self, field: Control) -> bool:
        """False after the last, where Enter does what it does on the rest of the screen."""
        later = self.all[self.all.index(field) + 1 :]
        following = next((it for it in later if isinstance(it.action, TextEntry)), None)
        if following:
            self.focus = following.id
        return following is not None

    def _steer(self, dx: int, dy: int) -> bool:
        """Move the focus to the nearest control in a direction."""
        if not (start := self.find(self.focus)):
            usable = [it for it in self.all if it.enabled and "escape" not in it.keys]
            usable.sort(key=lambda it: "enter" not in it.keys)
            self.focus = usable[0].id if usable else None
            return True
        (x, y), place, nearest = start.rect.centre, self.all.index(start), []
        for index, control in enumerate(self.all):
            across, down = control.rect.centre[0] - x, control.rect.centre[1] - y
            ahead, aside = across * dx + down * dy, abs(across * dy - down * dx)
            if control.enabled and ahead > 1 and (dy or aside < ahead):
                # Controls scrolled out of sight all lie on one edge: their order tells them apart.
                nearest.append((round(ahead + 2 * aside), abs(index - place), control.id))
        self.focus = min(nearest)[2] if nearest else self.focus
        return True

    def _tab(self, step: int) -> None:
        ids = [it.id for it in self.all if it.enabled or it.id == self.focus]
        if self.focus in ids:
            self.focus = ids[(ids.index(self.focus) + step) % len(ids)]
        elif ids:
            self.focus = ids[0 if step > 0 else -1]
