"""Runs `Main.py`: `python python_host.py fresh|warm|watched`. See `warm.py` for the protocol.

It is a script of its own, so that the program's process holds nothing of the game.
"""

import atexit
import builtins
import gc
import os
import sys
import threading
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import IO

PROGRAM = "Main.py"
STREAMS = ("input.txt", os.O_RDONLY), ("output.txt", os.O_WRONLY), ("errors.txt", os.O_WRONLY)
HERE = os.getcwd()


def open_stream(file: object, mode: str = "r", *rest: object, **options: object) -> IO[str]:
    """The program's `open`. What it reads is the board, and what it writes is its output."""
    if not isinstance(file, int):
        if not str(file).endswith(("dev/stdin", "dev/stdout")):
            with open(f"{HERE}/local-files.txt", "a", encoding="ascii") as lines:
                print(sys._getframe(1).f_lineno, file=lines)
        file = os.dup(0 if "r" in mode else 1)
    stream: IO[str] = open(file, mode, *rest, **options)  # type: ignore[call-overload]
    return stream


def execute(code: CodeType) -> int:
    """As Python runs a script, up to its exit status."""
    sys.modules["__main__"] = module = ModuleType("__main__")
    vars(module).update(__file__=PROGRAM, open=open_stream)
    sys.argv, status = [PROGRAM], 0
    try:
        exec(code, vars(module))
    except SystemExit as exit:
        status = exit.code if isinstance(exit.code, int) else int(exit.code is not None)
    except Exception as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    return status


def execute_again(code: CodeType) -> int:
    """On new streams, and leaving nothing behind that a solution is likely to change."""
    for number, (name, flags) in enumerate(STREAMS):
        if (opened := os.open(name, flags | getattr(os, "O_BINARY", 0))) != number:
            os.dup2(opened, number)
            os.close(opened)
    streams = [open(it, mode, encoding="utf-8", closefd=False) for it, mode in enumerate("rww")]
    before, names, limit = dict(vars(sys)), dict(vars(builtins)), sys.getrecursionlimit()
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        vars(sys).update({name: stream, f"__{name}__": stream})
    status = execute(code)
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in sys.stdout, *streams[1:]:
        if not getattr(stream, "closed", False):
            stream.flush()
    vars(sys).update(before)
    for name in vars(builtins).keys() - names.keys():
        delattr(builtins, name)
    vars(builtins).update(names)
    sys.setrecursionlimit(limit)
    del sys.modules["__main__"], streams, stream
    gc.collect()  # now, while any file that the program left open is still its own
    return status


def serve(code: CodeType) -> None:
    requests, answers, status = os.dup(0), os.dup(1), 0
    gc.freeze()
    while os.write(answers, b"%d\n" % status) and os.read(requests, 1):
        status = execute_again(code)


def watch(code: CodeType) -> None:
    import importlib.util
    import json

    path = os.path.join(os.path.dirname(__file__), "..", "..", "checking", "watcher.py")
    spec = importlib.util.spec_from_file_location("watcher", path)
    assert spec and spec.loader
    spec.loader.exec_module(watcher := importlib.util.module_from_spec(spec))
    with open("input.txt", encoding="ascii") as given:
        recording = watcher.record(lambda: execute(code), PROGRAM, given.read())
    with open(f"{HERE}/recording.json", "w", encoding="utf-8") as file:
        json.dump(recording, file)


def main() -> int:
    with open(PROGRAM, encoding="utf-8") as source:
        code = compile(source.read(), PROGRAM, "exec", dont_inherit=True)
    ways: dict[str, Callable[[CodeType], int | None]]
    ways = {"fresh": execute, "warm": serve, "watched": watch}
    return ways[sys.argv[1]](code) or 0


if __name__ == "__main__":
    sys.exit(main())
