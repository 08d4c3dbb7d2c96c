"""Watches the test programs in this process, with or without a planted bug."""

import io
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

from game.boards.writer import write
from game.checking.candidate import Candidate, RunMode
from game.checking.trial import Ending, Run, Trial
from game.checking.watching.follow import follow
from game.checking.watching.python_copy import python_copy
from game.problems import problem_of
from game.runners.check import carry_out
from game.runners.languages.tools import HOSTS

RECORDER = (HOSTS / "recorders/recorder.py").read_text(encoding="utf-8")
HERE = Path(__file__).parent
WRONG_C = "baby.c", "far < best", "far <= best"


def source(name, *bug):
    """A program's text. A bug is a piece of it, and what to put there."""
    [file] = HERE.glob(f"*/{name}" if "." in name else f"*/{name}.py")
    text = file.read_text(encoding="utf-8")
    if bug:
        assert text.count(bug[0]) == 1
        text = text.replace(*bug)
    return text


@cache
def compiled(text, watched):
    return compile(python_copy(text, RECORDER) if watched else text, "Main.py", "exec")


@cache
def run(text, given, watched):
    output, events, status = io.StringIO(), [], 0
    with (
        patch("sys.stdin", io.StringIO(given)),
        patch("os.write", lambda _, event: events.append(event) or len(event)),
        redirect_stdout(output),
    ):
        try:
            exec(compiled(text, watched), {"__name__": "__main__"})
        except Exception:
            status = 1
    return Run(Ending.EXITED, status, output.getvalue(), "", 0, recording=b"".join(events).decode())


def observe(text, board, problem=None):
    """All that watching finds, as if the program had failed on this board."""
    problem = problem or problem_of(board.kind)
    trial = Trial(board, problem.answer(board), run(text, write(board), False))
    following = follow(Candidate(problem, 9), trial, "python")
    return carry_out(following, lambda it: run(text, it.input, it.way is RunMode.WATCHED))
