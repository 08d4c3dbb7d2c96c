"""A variable's value, drawn as a grid. What does not fit is scrolled to the cell that changed."""

from collections.abc import Collection
from typing import NamedTuple

from game.checking.watching.recording import Path, Value, numbers, parts
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.ops import Colour
from game.ui.surface import Surface

RULER, LOWEST, TALLEST, SMALLEST_TYPE = 16, 17, 72, 11
ROW_OF_A_LIST, LONGEST_TEXT = 6, 11
Spot = tuple[int, int]


class Entry(NamedTuple):
    path: Path
    text: str


class Table(NamedTuple):
    rows: list[str]  # their labels
    columns: list[str]
    entries: dict[Spot, Entry]

    def spots(self, paths: Collection[Path]) -> list[Spot]:
        starts = {path[:length] for path in paths for length in range(len(path) + 1)}
        return [spot for spot, entry in self.entries.items() if entry.path in starts]

    def texts(self, row: int) -> list[str]:
        found = (self.entries.get((row, column)) for column in range(len(self.columns)))
        return [it.text for it in found if it]


def rounded(number: int) -> str:
    """For infinities, and the junk in memory that was never set."""
    digits = str(abs(number))
    return f"{'-' * (number < 0)}{digits[0]}e{len(digits) - 1}"


def text_of(value: Value) -> str:
    each = (str(it) if abs(it) < 10**5 else rounded(it) for _, it in numbers(value))
    text = ",".join(each) or "·"
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"


def table_of(value: Value, side: int) -> Table:
    rows = dict(parts(value))
    keys = [*dict.fromkeys(key for row in rows.values() for key, _ in parts(row))]
    if keys:
        keys.sort(key=lambda it: it if isinstance(it, int) else 0)
        entries = {
            (down, keys.index(key)): Entry((name, key), text_of(part))
            for down, (name, row) in enumerate(rows.items())
            for key, part in parts(row)
        }
        return Table([*map(str, rows)], [*map(str, keys)], entries)
    if not rows:
        return Table([""], [""], {(0, 0): Entry((), text_of(value))})
    # A record has a row for each field. A list is wrapped, as a flat grid would be.
    width = 1 if isinstance(value, dict) else side if len(rows) == side**2 else ROW_OF_A_LIST
    width, items = min(width, len(rows)), enumerate(rows.items())
    entries = {divmod(at, width): Entry((key,), text_of(it)) for at, (key, it) in items}
    labels = [f"+{it}" if width < len(rows) else str(it) for it in range(width)]
    return Table([*map(str, rows)][::width], labels if width > 1 else [""], entries)


def in_sight(count: int, room: float, least: float, focus: int) -> range:
    shown = max(1, min(count, int(room // least)))
    first = max(0, min(focus - shown // 2, count - shown))
    return range(first, first + shown)


def draw_table(ui: Surface, rect: Rect, table: Table, marks: dict[Spot, Colour]) -> None:
    def width(texts: Collection[str]) -> float:
        return ui.width_of(max(texts, key=len), SMALLEST_TYPE, "code")

    ui.box(rect, min(18, rect.width * 0.07), theme.BASIN)
    gutter = min(rect.width / 3, width(table.rows) + 6) * any(table.rows)
    room = rect.inset(6).cut_top(RULER * any(table.columns))[1].cut_left(gutter)[1]
    widest = width([it.text for it in table.entries.values()])
    focus = next(iter(marks), (0, 0))
    rows = in_sight(len(table.rows), room.height, LOWEST, focus[0])
    columns = in_sight(len(table.columns), room.width, max(widest + 5, LOWEST), focus[1])
    across = min(room.width / len(columns), max(TALLEST, 2.4 * widest))
    down = min(room.height / len(rows), TALLEST, max(across, LOWEST))
    room = room.centred(across * len(columns), down * len(rows))
    size = max(SMALLEST_TYPE, min(theme.TITLE, down * 0.5, SMALLEST_TYPE * across * 0.7 / widest))

    for row, strip in zip(rows, room.rows(len(rows)), strict=True):
        label = Rect(room.x - gutter, strip.y, gutter - 4, down)
        draw_index(ui, label, table.rows, rows, row)
        for column, cell in zip(columns, strip.columns(len(columns)), strict=True):
            if entry := table.entries.get((row, column)):
                draw_cell(ui, cell.inset(1), entry.text, size, marks.get((row, column)))
    ruler = Rect(room.x, room.y - RULER, room.width, RULER).columns(len(columns))
    for column, label in zip(columns, ruler, strict=True):
        draw_index(ui, label, table.columns, columns, column)


def draw_index(ui: Surface, rect: Rect, labels: list[str], shown: range, at: int) -> None:
    """One at the edge is gold if there is more beyond it."""
    is_cut = at == shown[0] > 0 or at == shown[-1] < len(labels) - 1
    fitting = int(rect.width // ui.width_of("0", SMALLEST_TYPE, "code"))
    if text := labels[at][: max(1, fitting)]:
        ui.text(text, rect.centre, SMALLEST_TYPE, theme.GOLD if is_cut else theme.MUTED, "code")


def draw_cell(ui: Surface, rect: Rect, text: str, size: float, mark: Colour | None) -> None:
    ui.box(rect, min(8, rect.height * 0.2), mark or theme.CELL)
    ink = theme.DARK if mark else theme.INK_DISABLED if text in ("0", "·") else theme.INK
    ui.text(text, rect.centre, size, ink, "code")
