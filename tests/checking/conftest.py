import json
import os
import shutil
from typing import NamedTuple

import pytest

from game.checking.watching.follow import Observation
from game.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        (line,) = self.out.splitlines()
        return json.loads(line)


def needs(tool):
    missing = not shutil.which(tool) and not os.environ.get("CI")
    return pytest.mark.skipif(missing, reason=f"needs {tool}")


@pytest.fixture
def hand_in(tmp_path):
    def hand_in(name, source, encoding="utf-8"):
        (file := tmp_path / name).write_bytes(source.encode(encoding))
        return file

    return hand_in


@pytest.fixture
def check(capsys, monkeypatch):
    """Runs `sharks check` with these arguments, doing the same work however busy the machine."""
    monkeypatch.setattr("game.checking.causes.ROUTINE_SECONDS", 600)
    monkeypatch.setattr("game.checking.counterexample.SHRINKING_SECONDS", 600)
    monkeypatch.setattr("game.checking.counterexample.CONTRAST_SECONDS", 600)
    monkeypatch.setattr("game.checking.judge.HANG_SECONDS", 600)
    monkeypatch.setattr("game.checking.judge.EXPLAINING_SECONDS", 600)

    def run(*arguments):
        try:
            status = main(["check", *map(str, arguments)])
        except SystemExit as exit:
            status = exit.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def only_watching(check, monkeypatch):
    monkeypatch.setattr("game.checking.causes.MOST_BOARDS", 0)
    monkeypatch.setattr("game.checking.counterexample.SHRINKING_SECONDS", -1)
    monkeypatch.setattr("game.checking.counterexample.CONTRAST_SECONDS", -1)


@pytest.fixture
def no_explaining(only_watching, monkeypatch):
    """For tests of the verdict alone."""

    def follow(*_):
        yield from ()
        return Observation()

    monkeypatch.setattr("game.checking.check.follow", follow)
