import io
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.boards.level import MAX_BYTES
from game.cli import main
from game.cli.source import read_source
from game.desktop.window import Window
from game.ui.events import Open
from tests.desktop.driver import isolate
from tests.shared import ROOT

AQUARIUM = b"2\n9 1\n0 0\n"


def sharks(*arguments, **environment):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    inherited = {name: value for name, value in os.environ.items() if name not in unset}
    inherited.pop("PYGAME_HIDE_SUPPORT_PROMPT")
    command = [sys.executable, "-m", "game", *arguments]
    options = {"cwd": ROOT, "capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(command, env=inherited | environment, check=False, **options)


@pytest.mark.parametrize(
    ("command", "content"),
    [("play", AQUARIUM), ("watch", AQUARIUM), ("play", b'{"shark-school-progress":1,"saves":{}}')],
    ids=["play", "watch", "progress"],
)
def test_a_file_is_handed_to_the_window(command, content, monkeypatch, tmp_path):
    isolate(monkeypatch, tmp_path)
    (tmp_path / "tank.txt").write_bytes(content)
    sent = []
    monkeypatch.setattr(Window, "send", lambda _, event: sent.append(event))
    monkeypatch.setattr(Window, "run", lambda _: sent.append("run"))
    assert main([command, str(tmp_path / "tank.txt")]) == 0
    assert sent[1:3] == [Open(content, "tank.txt", watch=command == "watch"), "run"]


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.txt", "no file named"), (".", "folder"), ("bad.txt", "shark")]
)
def test_a_bad_file_is_refused_before_any_window(name, cause, monkeypatch, tmp_path, capsys):
    (tmp_path / "bad.txt").write_bytes(AQUARIUM.replace(b"1", b"9"))
    monkeypatch.setattr("game.desktop.window.Window", None)
    assert main(["watch", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err.removeprefix("sharks:")


def test_a_forbidden_file_is_called_that(monkeypatch, capsys):
    class Forbidden:
        def read(self, _):
            raise PermissionError

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=Forbidden()))
    assert main(["play", "-"]) == 2
    assert "no permission" in capsys.readouterr().err


def test_reading_stops_just_past_the_limit(monkeypatch, tmp_path):
    huge = bytes(MAX_BYTES + 100)
    (tmp_path / "huge").write_bytes(huge)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(huge)))
    assert len(read_source("-")) == len(read_source(str(tmp_path / "huge"))) == MAX_BYTES + 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_the_browser():
    done = sharks()
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("sharks: There is no display")
    assert "python3 main.py web" in done.stderr


def test_the_original_pygame_is_named_as_the_trouble(tmp_path):
    (tmp_path / "pygame.py").touch()
    done = sharks(PYTHONPATH=str(tmp_path))
    assert done.returncode == 2
    assert "pip uninstall pygame" in done.stderr
