"""Starts a process in such a way that it and all its descendants can be stopped."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from game.core.message import GameError, say

Process = subprocess.Popen[bytes]
Stream = IO[bytes] | int
STACK_BYTES = 2**29  # on the judge it may fill the memory


class Command(NamedTuple):
    words: Sequence[str]
    variables: Mapping[str, str] = {}  # of the environment, over our own
    folder: Path | None = None  # to run in


@contextmanager
def started(command: Command, stdin: Stream, stdout: Stream, stderr: Stream) -> Iterator[Process]:
    program = command.words[0]
    allow_deep_stack()
    try:
        process = subprocess.Popen(
            command.words,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=command.folder,
            env={**os.environ, **command.variables} if command.variables else None,
            start_new_session=True,
            creationflags=CREATION_FLAGS,
        )
    except FileNotFoundError:
        key = "check.quoted_command" if " " in program else "check.not_found"
        raise GameError(say(key, program=program)) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise GameError(say("check.cannot_start", program=program, cause=cause)) from None
    with process, owned(process):
        yield process


def members(process: Process) -> list[psutil.Process]:
    """It and its descendants, while it runs."""
    with suppress(psutil.Error):
        if process.returncode is None:
            root = psutil.Process(process.pid)
            return [root, *root.children(recursive=True)]
    return []


class Usage(NamedTuple):
    seconds: float  # of processor time
    memory: int  # bytes


def usage(process: Process) -> Usage:
    seconds, memory = 0.0, 0
    for member in members(process):
        with suppress(psutil.Error):
            seconds += sum(member.cpu_times()[:4])  # its own, and that of children that have ended
            memory += member.memory_info().rss
    return Usage(seconds, memory)


if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    CREATION_FLAGS = 4  # suspended, so that it can start no child before it is in its job
    SET_QUOTA_AND_TERMINATE = 0x101

    def allow_deep_stack() -> None:
        """Here its size is chosen when a program is linked."""

    @contextmanager
    def owned(process: Process) -> Iterator[None]:
        """A job holds every descendant, even one whose parent has exited."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        handle = HANDLE(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, process.pid))
        try:
            kernel.AssignProcessToJobObject(job, handle)
            psutil.Process(process.pid).resume()
            yield
        finally:
            kernel.TerminateJobObject(job, 1)
            process.kill()
            kernel.CloseHandle(handle)
            kernel.CloseHandle(job)

else:
    import resource

    CREATION_FLAGS = 0

    def allow_deep_stack() -> None:
        """Our children inherit the limit."""
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        size = STACK_BYTES if most == resource.RLIM_INFINITY else min(most, STACK_BYTES)
        with suppress(ValueError, OSError):  # macOS may refuse; there the linker is told too
            resource.setrlimit(resource.RLIMIT_STACK, (size, most))

    @contextmanager
    def owned(process: Process) -> Iterator[None]:
        """An orphan stays in the process group. One that has left it is found by descent."""
        try:
            yield
        finally:
            family = members(process)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
