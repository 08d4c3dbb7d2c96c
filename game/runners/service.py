"""One check for the window, in a process of its own, so that the game never waits for the judge.

A pickled `Submission` comes in, and pickled `Progress` and a `CheckResult` go out. The check
stops when its input closes, which it also does if the window dies.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from threading import Thread

from game.checking.candidate import Request
from game.checking.check import advanced, load_problems
from game.checking.submission import CheckResult, Progress, Submission
from game.core.message import GameError
from game.runners.check import check
from game.runners.signals import ask_to_stop, held_signals


def tell(news: Progress | CheckResult) -> None:
    pickle.dump(news, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def stop_when_input_closes() -> None:
    os.read(sys.stdin.fileno(), 1)
    ask_to_stop(signal.SIGINT)


def serve(submission: Submission) -> None:
    progress = None

    def count(request: Request) -> None:
        nonlocal progress
        tell(progress := advanced(progress, request, submission))

    load_problems()  # now: on Windows an import can hang while another thread reads the input
    try:
        with held_signals():
            Thread(target=stop_when_input_closes, daemon=True).start()
            checked = check(submission, count)
    except GameError as error:
        checked = CheckResult(submission, submission.kind, error=error.message)
    tell(checked)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        serve(pickle.load(sys.stdin.buffer))
