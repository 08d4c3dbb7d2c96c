"""Lets Ctrl-C and its like end a check only once everything that it started is tidied away."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

NAMES = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
STOP_SIGNALS = [it for it in signal.Signals if it.name in NAMES]

_arrived: list[int] = []


@contextmanager
def held_signals() -> Iterator[None]:
    """A signal waits for `stop_if_asked`, and is raised again on the way out."""
    before = {
        number: signal.signal(number, lambda number, _: ask_to_stop(number))
        for number in STOP_SIGNALS
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if _arrived:
            first, _arrived[:] = _arrived[0], []
            signal.raise_signal(first)


def ask_to_stop(number: int) -> None:
    _arrived.append(number)


def stop_if_asked() -> None:
    if _arrived:
        raise KeyboardInterrupt
