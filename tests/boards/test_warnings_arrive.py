"""However a file comes in, its reader is told which lines were left out."""

import pytest

from game.cli import main
from game.cli.check import read_boards
from game.cli.web import board_from
from game.core.message import GameError, say
from game.ui.events import Open
from tests.boards.examples import TANK_TEXT
from tests.game.headless import Headless

CONTENT = f"{TANK_TEXT}\n2030-01-05\n10:30\n1/2\n".encode()
WARNING = "Lines 8-10 were skipped: their numbers belong to no board."

WAYS_IN = {
    "solve": lambda file: main(["solve", file]),
    "play": lambda file: main(["play", file]),
    "watch": lambda file: main(["watch", file]),
    "export": lambda file: main(["export", file, "-o", f"{file}.png"]),
    "check --boards": read_boards,
    "web": board_from,
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_in_the_terminal(way, tmp_path, capsys, monkeypatch):
    def no_window():
        raise GameError(say("boards.no_board"))

    for command in "play", "export":
        monkeypatch.setattr(f"game.cli.{command}.require_pygame_ce", no_window)
    file = tmp_path / "boards.txt"
    file.write_bytes(CONTENT)
    WAYS_IN[way](str(file))
    assert capsys.readouterr().err.startswith(f"sharks: {WARNING}\n")


@pytest.mark.parametrize("watch", [False, True])
def test_in_the_game(watch):
    game = Headless(reduced_motion=True)
    game.send(Open(CONTENT, "boards.txt", watch))
    game.think()
    assert WARNING in game.frame.status
