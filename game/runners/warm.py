"""A process that is kept between boards, since starting one takes longer than most runs.

It is one of the programs in `hosts/`. It says 0 when it is ready. Then, for each line that we send,
it runs the program afresh on the files of its folder, and answers with the exit status.
"""

import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from game.checking.trial import Ending, Run
from game.runners.family import Command, Process, started
from game.runners.process import ERRORS, INPUT, OUTPUT, POLL_SECONDS, finished, watch

STARTING_SECONDS = 30


class Warm:
    def __init__(self, command: Command, folder: Path) -> None:
        self._command, self._folder = command, folder
        self._stack = ExitStack()
        self._process: Process | None = None
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._answer = b""

    def run(self, given: str, timeout: float) -> Run | None:
        """None if the host has failed, as it does when a program ends the whole process."""
        for name, content in (INPUT, given), (OUTPUT, ""), (ERRORS, ""):
            (self._folder / name).write_bytes(content.encode("ascii"))
        process = self._process or self._start()
        began = time.monotonic()
        with suppress(OSError):
            assert process.stdin
            process.stdin.write(b"\n")
            process.stdin.flush()
        ending = watch(process, self._has_answered, timeout, self._folder)
        seconds = time.monotonic() - began
        if ending is Ending.EXITED and self._answer.strip().lstrip(b"-").isdigit():
            return finished(ending, int(self._answer), seconds, self._folder)
        self.close()
        return None if ending is Ending.EXITED else finished(ending, 1, seconds, self._folder)

    def close(self) -> None:
        self._process = None
        with suppress(OSError):  # our last line may be stuck in a broken pipe
            self._stack.close()

    def _start(self) -> Process:
        streams = subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        self._process = process = self._stack.enter_context(started(self._command, *streams))
        self._answers = SimpleQueue()
        # Only a thread can wait for a pipe with a time limit on every system.
        Thread(target=relay, args=(process.stdout, self._answers), daemon=True).start()
        watch(process, self._has_answered, STARTING_SECONDS, self._folder)
        return process

    def _has_answered(self) -> bool:
        try:
            self._answer = self._answers.get(timeout=POLL_SECONDS)
        except Empty:
            return False
        if not self._answer:
            self._answers.put(b"")  # it has ended, and stays so
        return True


def relay(stream: IO[bytes], answers: SimpleQueue[bytes]) -> None:
    with suppress(OSError, ValueError):  # the stream is closed under it when the host is stopped
        for line in stream:
            answers.put(line)
    answers.put(b"")
