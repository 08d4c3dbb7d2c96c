"""Runs a Python program a line at a time, and records how its numbers change.

It knows no puzzle. It is loaded by its path, so it imports nothing from the game.

table    a list, tuple, dict or object, seen as the integers in it, each at a path of indexes
counter  a variable that holds one integer, and changes too seldom to be a loop's index
moment   a place in the list of changes
"""

import dis
import marshal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from types import CodeType, FrameType
from typing import TypedDict

BUDGET = 3_000_000  # roughly, one for each variable or number that is looked at
LINE_COST = 8
MOST_EDITS = 150_000
MOST_PASSES = 1100  # of a line that runs once for each step of a game
DEEPEST = 5
LARGEST = 2**31
WRITES_INSIDE = {"STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE_SUBSCR"}

Path = tuple[int, ...]
Edit = tuple[Path, int | None]  # None where the number has gone
Tracer = Callable[[FrameType, str, object], "Tracer | None"]


class Recording(TypedDict):
    """Plain data. After a trip through JSON its tuples are lists, which read the same."""

    names: list[str]  # table -> the variable in which it was first seen
    changes: list[tuple[int, int, list[Edit]]]  # the source line, the table, and what changed
    counters: dict[str, list[tuple[int, int]]]  # variable -> each source line and new value
    passes: list[tuple[int, list[int]]]  # a source line, and each moment at which it began
    finished: bool  # false if the program was not watched to its end


class OutOfBudget(BaseException):
    """Stops the program. It is no Exception, so that the program's handlers let it through."""


class TooBigError(Exception):
    """This value holds far more than a board."""


def record(run: Callable[[], object], filename: str, given: str) -> Recording:
    """`run` executes the program, which was compiled as `filename`, on the input `given`."""
    watcher, earlier = Watcher(filename, len(given.split())), sys.gettrace()
    sys.settrace(watcher.trace)
    try:
        with suppress(OutOfBudget):
            run()
    finally:
        # Python drops a tracer that raises anything, be it OutOfBudget or a RecursionError.
        watcher.recording["finished"] = sys.gettrace() == watcher.trace
        sys.settrace(earlier)
    watcher.recording["passes"] = [it for it in watcher.passes.items() if len(it[1]) <= MOST_PASSES]
    return watcher.recording


class Table:
    def __init__(self, value: object) -> None:
        self.value = value  # held, so that its id is never given to another
        self.serial: int | None = None
        self.numbers: dict[Path, int] = {}
        self.fingerprint: bytes | None = None
        self.ignored = False


class Watcher:
    def __init__(self, filename: str, words_given: int) -> None:
        self.filename = filename
        # The room above allows for padding and fixed arrays.
        self.sizes = range(min(words_given // 2, 8), 8 * words_given + 1000)
        self.most_ticks = words_given + 20
        self.recording = Recording(names=[], changes=[], counters={}, passes=[], finished=True)
        self.tables: dict[int, Table] = {}
        self.passes: dict[int, list[int]] = {}
        self.busy: set[str] = set()  # variables that turned out to be no counters
        self.operations: dict[CodeType, dict[int, set[str]]] = {}
        self.line, self.ran = 0, set[str]()  # the line that has just run, and its operations
        self.work = self.edits = 0

    def trace(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self.filename:
            return None
        self.work += LINE_COST
        if self.work > BUDGET or self.edits > MOST_EDITS:
            raise OutOfBudget
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return self.trace  # a comprehension or lambda counts as part of its line
        if self.ran & WRITES_INSIDE:
            self.look(self.stack(frame))  # a caller's table may share its rows with this one
        elif event == "call" or any(it.startswith(("STORE", "CALL")) for it in self.ran):
            self.look([frame])
        if event == "line":
            self.passes.setdefault(frame.f_lineno, []).append(len(self.recording["changes"]))
        # After a return, the rest of the caller's line runs with no event of its own.
        running = next(self.stack(frame.f_back), None) if event == "return" else frame
        if running and event != "call":
            self.line, self.ran = running.f_lineno, self.operations_at(running)
        return self.trace

    def stack(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if frame.f_code.co_filename == self.filename:
                yield frame
            frame = frame.f_back

    def operations_at(self, frame: FrameType) -> set[str]:
        if (lines := self.operations.get(frame.f_code)) is None:
            lines = self.operations[frame.f_code] = {}
            for it in dis.get_instructions(frame.f_code):
                if it.positions and it.positions.lineno:
                    lines.setdefault(it.positions.lineno, set()).add(it.opname)
        return lines.get(frame.f_lineno, set())

    def look(self, frames: Iterable[FrameType]) -> None:
        seen: set[int] = set()
        for depth, frame in enumerate(frames):
            for name, value in variables(frame):
                self.work += 1
                if type(value) is int:
                    if depth == 0 and name not in self.busy:
                        self.count(name, value)
                elif id(value) not in seen and parts(value) is not None:
                    seen.add(id(value))
                    self.compare(name, value)

    def count(self, name: str, value: int) -> None:
        ticks = self.recording["counters"].setdefault(name, [])
        if not ticks or ticks[-1][1] != value:
            ticks.append((self.line, value))
        if len(ticks) > self.most_ticks or abs(value) > LARGEST:
            self.busy.add(name)
            del self.recording["counters"][name]

    def compare(self, name: str, value: object) -> None:
        table = self.tables.get(id(value)) or self.tables.setdefault(id(value), Table(value))
        if table.ignored:
            return
        with suppress(ValueError):  # a short cut, which only built-in types can take
            fingerprint = marshal.dumps(value)  # type: ignore[arg-type]
            self.work += len(fingerprint) // 100
            if fingerprint == table.fingerprint:
                return
            table.fingerprint = fingerprint
        numbers: dict[Path, int] = {}
        try:
            self.flatten(value, (), numbers, self.work + 3 * self.sizes.stop)
        except TooBigError:
            table.ignored = True
            return
        if numbers != table.numbers and (table.serial is not None or self.may_matter(numbers)):
            self.write(name, table, numbers)

    def may_matter(self, numbers: dict[Path, int]) -> bool:
        """A short flat list holds no board, but a short list of records may hold all its pieces."""
        if len(numbers) < self.sizes.start:
            return any(len(path) > 1 for path in numbers)
        return len(numbers) in self.sizes

    def flatten(self, value: object, path: Path, numbers: dict[Path, int], limit: int) -> None:
        for key, part in parts(value) or ():
            self.work += 1
            if self.work > limit:
                raise TooBigError
            where = (*path, *key) if isinstance(key, tuple) else (*path, key)
            if type(part) is int:
                numbers[where] = part if abs(part) < LARGEST else LARGEST
            elif part and len(where) < DEEPEST:
                self.flatten(part, where, numbers, limit)

    def write(self, name: str, table: Table, numbers: dict[Path, int]) -> None:
        if table.serial is None:
            table.serial = len(self.recording["names"])
            self.recording["names"].append(name)
        before, table.numbers = table.numbers, numbers
        edits: list[Edit] = [(path, it) for path, it in numbers.items() if before.get(path) != it]
        edits += [(path, None) for path in before if path not in numbers]
        self.edits += len(edits)
        self.recording["changes"].append((self.line, table.serial, edits))


def variables(frame: FrameType) -> Iterator[tuple[str, object]]:
    """A frame's own variables, and the globals that its code names."""
    code, shared = frame.f_code, frame.f_globals
    if (own := frame.f_locals) is not shared:
        for name, value in own.items():
            yield f"{code.co_name}.{name}", value
    for name in code.co_names:
        if name in shared:
            yield name, shared[name]


def parts(value: object) -> Iterable[tuple[int | Path, object]] | None:
    """What a table holds, by index. Named fields are numbered in their order."""
    if isinstance(value, list | tuple):
        return enumerate(value)
    if isinstance(value, dict):
        return ((key if is_index(key) else n, it) for n, (key, it) in enumerate(value.items()))
    # Only the program's own classes are opened: a module or a stream holds no board.
    if type(value).__module__ == "__main__":
        if hasattr(value, "__dict__"):
            return enumerate(vars(value).values())
        return enumerate(getattr(value, it, None) for it in getattr(value, "__slots__", ()))
    return None


def is_index(key: object) -> bool:
    indexes = key if type(key) is tuple and len(key) < DEEPEST else (key,)
    return all(type(it) is int and abs(it) < LARGEST for it in indexes)
