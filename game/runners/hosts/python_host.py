"""Runs `Main.py` once for each board. See `warm.py` for the protocol.

It is a script of its own, so that the program's process holds nothing of the game.
"""

import gc
import os
import sys
import threading
from types import CodeType, ModuleType

PROGRAM = "Main.py"
STREAMS = ("input.txt", os.O_RDONLY), ("output.txt", os.O_WRONLY), ("errors.txt", os.O_WRONLY)


def execute(code: CodeType) -> int:
    """As Python runs a script, up to its exit status."""
    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__ = PROGRAM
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


def serve(code: CodeType) -> int:
    """Each board gets a fork, which returns from here and ends as any Python process does."""
    assert sys.platform != "win32"
    gc.freeze()
    status = 0
    while os.write(1, b"%d\n" % status) and os.read(0, 1):
        if not (child := os.fork()):
            for number, (name, flags) in enumerate(STREAMS):
                os.dup2(os.open(f"../{name}", flags), number)
            return execute(code)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return 0


if __name__ == "__main__":
    with open(PROGRAM, encoding="utf-8") as source:
        program = compile(source.read(), PROGRAM, "exec", dont_inherit=True)
    sys.exit(serve(program))
