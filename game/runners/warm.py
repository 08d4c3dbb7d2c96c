"""A process that is kept between boards, since starting one takes longer than most runs.

It is one of the programs in `hosts/`. It prints 0 when it is ready. Then, for each line that we
send, it runs the program afresh on the files in the folder above its own, and prints the status.
"""

import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

from game.checking.trial import Ending, Run
from game.core.work import Work
from game.runners.process import ERRORS, INPUT, OUTPUT, finished, watch
from game.runners.process_tree import Command, Process, started

STARTING_SECONDS = 30
ANSWERS = "answers.txt"


class WarmProcess:
    def __init__(self, command: Command, folder: Path) -> None:
        self._command, self._folder = command, folder
        self._stack = ExitStack()
        self._process: Process | None = None

    def running(self, given: str, timeout: float) -> Work[Run | None]:
        """None if the host has ended, as it does when a program ends the whole process."""
        for name, content in (INPUT, given), (OUTPUT, ""), (ERRORS, ""):
            (self._folder / name).write_bytes(content.encode("ascii"))
        answer = b""
        try:
            process = self._process or (yield from self._start())
            with suppress(OSError):
                assert process.stdin
                process.stdin.write(b"\n")
                process.stdin.flush()
            ending, seconds, answer = yield from self._answer(process, timeout)
        finally:
            if not answer:  # it was stopped, or is no longer wanted
                self.close()
        if ending is Ending.EXITED and not answer:
            return None
        return finished(ending, int(answer or 1), seconds, self._folder)._replace(warm=True)

    def close(self) -> None:
        self._process = None
        with suppress(OSError):  # our last line may be stuck in a broken pipe
            self._stack.close()

    def _start(self) -> Work[Process]:
        keep, file = self._stack.enter_context, self._folder / ANSWERS
        streams = subprocess.PIPE, keep(file.open("wb")), subprocess.DEVNULL
        self._answers = keep(file.open("rb"))
        self._process = process = keep(started(self._command, *streams))
        yield from self._answer(process, STARTING_SECONDS)
        return process

    def _answer(self, process: Process, timeout: float) -> Work[tuple[Ending, float, bytes]]:
        said = bytearray()

        def done() -> bool:
            said.extend(self._answers.read())
            return said.endswith(b"\n") or process.poll() is not None

        ending, seconds = yield from watch(process, done, timeout, self._folder)
        # A program can write past the host, to the real standard output.
        return ending, seconds, bytes(said) if said.strip().lstrip(b"-").isdigit() else b""
