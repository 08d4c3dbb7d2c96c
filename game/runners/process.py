"""Runs a command once, and leaves nothing of it running.

Its three streams are temporary files. Unlike a pipe, a file never blocks on a program that does
not read, nor keeps us waiting for a child that still holds it open.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO

import psutil

from game.checking.candidate import Checking
from game.checking.trial import Ending, Run
from game.core.message import GameError, say
from game.core.work import Result

MEGABYTE = 2**20
MOST_OUTPUT = 32 * MEGABYTE
KEPT_OUTPUT = 2**16
POLL_SECONDS = 0.005
STOP_SIGNALS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def carry_out(
    checking: Checking[Result], command: Sequence[str], after_each: Callable[[], object]
) -> Result:
    """Make every run that a part of the check asks for."""
    try:
        request = next(checking)
        while True:
            done = run(command, request.input, request.seconds)
            after_each()
            request = checking.send(done)
    except StopIteration as finished:
        result: Result = finished.value
        return result


def run(command: Sequence[str], given: str, timeout: float) -> Run:
    with (
        held_signals() as signals,
        TemporaryFile() as stdin,
        TemporaryFile() as stdout,
        TemporaryFile() as stderr,
    ):
        stdin.write(given.encode("ascii"))
        stdin.seek(0)
        began = time.monotonic()
        with started(command, stdin, stdout, stderr) as process:
            ending = watch(process, (stdout, stderr), timeout, signals)
            seconds = time.monotonic() - began
        return Run(ending, process.returncode, tail(stdout), tail(stderr), seconds)


@contextmanager
def held_signals() -> Iterator[list[int]]:
    """Put off Ctrl-C and its like, so that none lands between starting and stopping a program."""
    arrived: list[int] = []
    before = {
        number: signal.signal(number, lambda number, _: arrived.append(number))
        for number in STOP_SIGNALS
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield arrived
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if arrived:
            signal.raise_signal(arrived[0])


@contextmanager
def started(
    command: Sequence[str], stdin: IO[bytes], stdout: IO[bytes], stderr: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    try:
        process = subprocess.Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
        )
    except FileNotFoundError:
        key = "check.quoted_command" if " " in command[0] else "check.not_found"
        raise GameError(say(key, program=command[0])) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise GameError(say("check.cannot_start", program=command[0], cause=cause)) from None
    root = None
    try:
        with suppress(psutil.Error):
            root = psutil.Process(process.pid)  # now, as it cannot be looked up once it has gone
        yield process
    finally:
        stop_family(process, root)


def watch(
    process: subprocess.Popen[bytes],
    streams: Sequence[IO[bytes]],
    timeout: float,
    signals: list[int],
) -> Ending:
    deadline = time.monotonic() + timeout
    printed, last_printed = 0, 0.0
    while (now := time.monotonic()) < deadline and not signals:
        with suppress(subprocess.TimeoutExpired):
            process.wait(POLL_SECONDS)
            return Ending.EXITED
        if (size := sum(map(length, streams))) > printed:
            printed, last_printed = size, now
        if printed > MOST_OUTPUT:
            return Ending.FLOODED
    return Ending.STILL_PRINTING if last_printed > deadline - timeout / 4 else Ending.HUNG


def stop_family(process: subprocess.Popen[bytes], root: psutil.Process | None) -> None:
    """Children are found by descent, and orphans by what each system remembers of them."""
    family = []
    # Windows keeps an orphan's parent on record. Elsewhere it stays in the process group.
    if root and (process.returncode is None or sys.platform == "win32"):
        with suppress(psutil.Error):
            family = root.children(recursive=True)
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    for member in family:
        with suppress(psutil.Error):
            member.kill()
    process.wait()


def length(stream: IO[bytes]) -> int:
    return os.fstat(stream.fileno()).st_size


def tail(stream: IO[bytes]) -> str:
    stream.seek(max(0, length(stream) - KEPT_OUTPUT))
    return stream.read(KEPT_OUTPUT).decode("utf-8-sig", errors="replace")
