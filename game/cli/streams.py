"""Standard output and error that may lead to a full disk, to a closed pipe or to nothing.

All that a command prints passes through here, so no file or program can send the terminal escapes.
"""

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO, cast

# Controls other than tab and line feed, marks that reorder text, and bytes that were no text.
CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    return CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


class OutputLostError(Exception):
    """Standard output has failed. It is no OSError, which a command would take for a file's."""


class GuardedStream:
    """Stands in for a stream. It keeps the first fault, and writes nothing after that."""

    def __init__(self, stream: TextIO | None, interrupts: bool, raw: bool = False) -> None:
        self.fault: OSError | None = None
        self.interrupts = interrupts
        self._stream, self._raw = stream, raw

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    @property
    def reader_left(self) -> bool:
        """Whoever was reading, such as `head`, has had enough."""
        # Windows calls a closed pipe an invalid argument.
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        return self.fault is not None and self.fault.errno in closed

    def raw(self) -> "GuardedStream":
        return GuardedStream(self._stream, self.interrupts, raw=True)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if not self.fault:
            try:
                self._write(text if self._raw else harmless(text))
            except OSError as error:
                self._give_up(error)
        if self.fault and self.interrupts:
            raise OutputLostError
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        if self._stream and not self.fault:
            try:
                self._stream.flush()
            except OSError as error:
                self._give_up(error)

    def _write(self, text: str) -> None:
        if self._stream is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        try:
            self._stream.write(text)
        except UnicodeEncodeError:  # a pipe on Western Windows has no Hangul
            encoding = self._stream.encoding
            self._stream.write(text.encode(encoding, "replace").decode(encoding))

    def _give_up(self, error: OSError) -> None:
        self.fault = error
        # Or Python would try what is left again as it exits, and change the exit status.
        if self._stream:
            with suppress(OSError):
                self._stream.close()


def ignore_lost_output() -> None:
    """For a command that has more to do than print: lost output will not interrupt it."""
    if isinstance(sys.stdout, GuardedStream):
        sys.stdout.interrupts = False


def terminal() -> TextIO:
    """Standard error for a progress bar, which has to move the cursor. Only for our own words."""
    return cast(TextIO, sys.stderr.raw()) if isinstance(sys.stderr, GuardedStream) else sys.stderr


def delivered(line: str) -> bool:
    """Prints the line at once, and says whether that worked."""
    with suppress(OutputLostError):
        print(line, flush=True)
    return not (isinstance(sys.stdout, GuardedStream) and sys.stdout.fault)


@contextmanager
def guarded_streams() -> Iterator[GuardedStream]:
    """Gives standard output. A fault of standard error is ignored: there is nowhere to say it."""
    before = sys.stdout, sys.stderr
    output = GuardedStream(sys.stdout, interrupts=True)
    errors = GuardedStream(sys.stderr, interrupts=False)
    sys.stdout, sys.stderr = output, errors
    try:
        yield output
    finally:
        output.flush()
        errors.flush()
        sys.stdout, sys.stderr = before
