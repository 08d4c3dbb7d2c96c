"""Runs `Main.py` in the browser, for `page/programs/inside/python.js`.

That copies the interpreter's memory after `load`, and starts every `run` from the copy. So nothing
needs undoing here, and a run ends as a process does.
"""

import ast
import atexit
import errno
import gc
import io
import os
import sys
import threading
import traceback
import warnings
from collections import deque
from contextlib import suppress
from types import CodeType, TracebackType
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from game.runners.hosts import python_host
else:
    import python_host

CALLS_SHOWN = 1000  # as in Python itself
DEEPEST = 10**5  # far more than a board needs; unwinding a million calls outlasts the time limit

program: CodeType
lacking: list[str] = []  # modules of the standard library that it imports, and Pyodide has not
set_recursion_limit = sys.setrecursionlimit


def meet(limit: str) -> None:
    """The program has met a limit that the judge does not have. See `page/limits.py`."""
    with open("/dev/limit", "wb", buffering=0) as device:
        device.write(limit.encode())


def limit_recursion(limit: int) -> None:
    set_recursion_limit(min(limit, DEEPEST))


class Thread(threading.Thread):
    """Pyodide has no threads. Solutions start one for its larger stack, so it is run at once."""

    def start(self) -> None:
        meet("threads")
        try:
            self.run()
        except SystemExit:
            pass
        except Exception as error:
            report(type(error), error, error.__traceback__)

    def join(self, timeout: float | None = None) -> None:
        """It has already ended."""


def load() -> None:
    global program
    with open(python_host.PROGRAM, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        with warnings.catch_warnings(action="ignore"):
            program = compile(source, python_host.PROGRAM, "exec", dont_inherit=True)
            import_ahead(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode())
        os._exit(1)
    open_streams()
    gc.freeze()


def import_ahead(tree: ast.AST) -> None:
    """Once, and not for every board: the library comes as source, which is slow to compile."""
    names = [
        it.name for node in ast.walk(tree) if isinstance(node, ast.Import) for it in node.names
    ]
    names += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names:
            try:
                __import__(name)
            except ImportError as error:  # the program will meet it, on its own line
                if error.name in sys.stdlib_module_names or error.name is None:
                    lacking.append(name)


def open_streams() -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        mode, buffering = "rww"[number], 1 if name == "stderr" else -1
        stream = open(number, mode, buffering, encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def run() -> NoReturn:
    if random := sys.modules.get("random"):
        random.seed()
    if lacking:
        meet(f"module {lacking[0]}")
    status = python_host.execute(program)
    atexit._run_exitfuncs()
    leave(status)


def leave(status: int) -> NoReturn:
    """As Python does, it flushes any stream that the program has opened and left open."""
    opened = [it for it in gc.get_objects() if type(it) in (io.TextIOWrapper, io.BufferedWriter)]
    for stream in sys.stdout, *opened, sys.__stdout__, sys.stderr:
        with suppress(AttributeError, ValueError, OSError):
            stream.flush()  # type: ignore[union-attr]
    os._exit(status)


def report(kind: type[BaseException], error: BaseException, calls: TracebackType | None) -> None:
    """Only the innermost calls: formatting them all would take seconds."""
    sys.last_value, sys.last_traceback = error, calls  # freeing them would overflow the stack
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        meet("system")
    if isinstance(error, RecursionError) and sys.getrecursionlimit() == DEEPEST:
        meet("recursion")
    innermost = deque[TracebackType](maxlen=CALLS_SHOWN)
    while calls:
        innermost.append(calls)
        calls = calls.tb_next
    traceback.print_exception(kind, error, innermost[0] if innermost else None)


def overflowed() -> NoReturn:
    """The browser's stack has run out. Python's own frames are still as they were then."""
    calls = traceback.extract_stack(sys._getframe(2), CALLS_SHOWN)
    own = traceback.format_list([it for it in calls if it.filename == python_host.PROGRAM])
    sys.stderr.writelines(["Traceback (most recent call last):\n", *own])
    sys.stderr.write("RecursionError: maximum recursion depth exceeded\n")
    leave(1)


vars(threading).update(Thread=Thread, stack_size=lambda size=0: 0)
vars(sys).update(setrecursionlimit=limit_recursion, maxsize=2**63 - 1)  # solutions' infinity
sys.excepthook = report
sys.dont_write_bytecode = True
