"""Recognises a failure that no board is to blame for."""

import re
from enum import Enum, auto
from itertools import islice

from game.checking.candidate import Candidate, Checking
from game.checking.trial import Trial, Verdict
from game.problems.problem import trial_boards

BOARDS_TO_COMPARE = 6


class SetupFault(Enum):
    NO_PROGRAM = auto()  # the command started, but its script or class is not there
    NO_MAIN = auto()
    NO_MODULE = auto()
    NO_FILE = auto()
    IGNORES_INPUT = auto()
    SILENT = auto()


# What Python, Java and Node.js say. Java's first two sentences are translated, but not their cause.
SIGNS = {
    SetupFault.NO_PROGRAM: "can't open file|ClassNotFoundException|wrong name: "
    r"|Unable to access jar|requireStack: \[\]",
    SetupFault.NO_MAIN: "Main method not found|Main method is not static|Main method must return",
    SetupFault.NO_MODULE: "ModuleNotFoundError|NoClassDefFoundError|MODULE_NOT_FOUND",
    SetupFault.NO_FILE: "FileNotFound|NoSuchFileException|ENOENT",
}


def find_setup_fault(candidate: Candidate, failure: Trial) -> Checking[SetupFault | None]:
    if failure.verdict is Verdict.CRASHED:
        errors = failure.run.errors
        return next((it for it, sign in SIGNS.items() if re.search(sign, errors)), None)
    if failure.verdict is Verdict.ENDLESS:
        return None
    alike = [failure]
    for board in islice(trial_boards(candidate.problem, 0), BOARDS_TO_COMPARE):
        alike.append((yield from candidate.attempt(board, hurry=True)))
        if alike[-1].run.output != failure.run.output or alike[-1].verdict is Verdict.ENDLESS:
            return None
    if failure.verdict is Verdict.SILENT:
        return SetupFault.SILENT
    return None if failure.run.read_input or candidate.local_file else SetupFault.IGNORES_INPUT
