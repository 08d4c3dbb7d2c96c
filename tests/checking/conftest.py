from typing import NamedTuple

import pytest

from game.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def check(capsys, monkeypatch):
    """Runs `sharks check` with these arguments, doing the same work however busy the machine."""
    monkeypatch.setattr("game.checking.naming.ROUTINE_SECONDS", 600)
    monkeypatch.setattr("game.checking.shrinking.SHRINKING_SECONDS", 600)

    def run(*arguments):
        try:
            status = main(["check", *map(str, arguments)])
        except SystemExit as exit:
            status = exit.code
        return Result(status, *capsys.readouterr())

    return run
