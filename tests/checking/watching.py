"""Runs the test programs under the watcher, with or without a planted bug."""

import io
import json
from contextlib import redirect_stdout, suppress
from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.boards.writer import write
from game.mistakes.watcher import record

HERE = Path(__file__).parent
FILENAME = "solution.py"


def source(name, *bug):
    """A program's text. A bug is a piece of it, and what to put there."""
    [file] = [*HERE.glob(f"programs/{name}.py"), *HERE.glob(f"watched/{name}.py")]
    text = file.read_text(encoding="utf-8")
    if bug:
        assert text.count(bug[0]) == 1
        text = text.replace(*bug)
    return text


@cache
def watch(text, board):
    """The recording, as it comes back from another process, and the number printed."""
    given, output = write(board), io.StringIO()

    def run():
        with patch("sys.stdin", io.StringIO(given)), redirect_stdout(output), suppress(Exception):
            exec(compile(text, FILENAME, "exec"), {"__name__": "__main__"})

    recording = json.loads(json.dumps(record(run, FILENAME, given)))
    return recording, int(output.getvalue()) if output.getvalue() else None
