"""Runs a command once, and leaves nothing of it running.

Its three streams are files. Unlike a pipe, a file never blocks on a program that does not read, nor
keeps us waiting for a child that still holds it open.
"""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.checking.source import decode
from game.checking.trial import Ending, Run
from game.runners.family import Command, Process, memory, started
from game.runners.stopping import stop_if_asked

MEGABYTE = 2**20
MOST_OUTPUT = 32 * MEGABYTE
MOST_MEMORY = 1024 * MEGABYTE  # twice the judge's, and little enough to spare the computer
KEPT_OUTPUT = 2**16
POLL_SECONDS, WEIGH_SECONDS = 0.005, 0.1
INPUT, OUTPUT, ERRORS = "input.txt", "output.txt", "errors.txt"  # the hosts know these names too


def run(command: Command, given: str, timeout: float, folder: Path) -> Run:
    """Its streams are kept in `folder`."""
    (folder / INPUT).write_bytes(given.encode("ascii"))
    with (
        (folder / INPUT).open("rb", buffering=0) as stdin,
        (folder / OUTPUT).open("wb") as stdout,
        (folder / ERRORS).open("wb") as stderr,
    ):
        began = time.monotonic()
        with started(command, stdin, stdout, stderr) as process:
            ending = watch(process, lambda: has_exited(process), timeout, folder)
            seconds = time.monotonic() - began
        # The program shared our place in the file, so reading has moved it.
        return finished(ending, process.returncode, seconds, folder, read_input=stdin.tell() > 0)


def has_exited(process: Process) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(POLL_SECONDS)
    return process.returncode is not None


def watch(process: Process, done: Callable[[], bool], timeout: float, folder: Path) -> Ending:
    """`done` waits a moment for the run to end."""
    weighed = time.monotonic()
    deadline, printed, last_printed = weighed + timeout, 0, 0.0
    while (now := time.monotonic()) < deadline:
        stop_if_asked()
        if done():
            return Ending.EXITED
        if (size := sum((folder / name).stat().st_size for name in (OUTPUT, ERRORS))) > printed:
            printed, last_printed = size, now
        if printed > MOST_OUTPUT:
            return Ending.FLOODED
        if now > weighed + WEIGH_SECONDS:
            weighed = now
            if memory(process) > MOST_MEMORY:
                return Ending.OUT_OF_MEMORY
    return Ending.STILL_PRINTING if last_printed > deadline - timeout / 4 else Ending.HUNG


def finished(
    ending: Ending, status: int, seconds: float, folder: Path, read_input: bool = True
) -> Run:
    return Run(ending, status, tail(folder / OUTPUT), tail(folder / ERRORS), seconds, read_input)


def tail(file: Path) -> str:
    with file.open("rb") as stream:
        skipped = stream.seek(max(0, stream.seek(0, os.SEEK_END) - KEPT_OUTPUT))
        content = stream.read(KEPT_OUTPUT)
    # A cut may fall inside a character, which would spoil the guess at the encoding.
    return decode(content.lstrip(bytes(range(128, 256))) if skipped else content)
