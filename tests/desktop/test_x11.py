"""The game as its own process in a real window, on a virtual X display."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from game.cli import INTERRUPTED
from tests.shared import ROOT

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "xclip"])), reason="needs Xvfb, xdotool and xclip"
)


@pytest.fixture
def display(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "800x600x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield
        server.terminate()


@pytest.fixture
def game(display, tmp_path):
    (tmp_path / "first.txt").write_text("# title: First\n2\n9 1\n0 0\n", encoding="utf-8")
    settings = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "SHARKS_DATA": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-m", "game", "play", tmp_path / "first.txt"],
        cwd=ROOT,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # Tests started in the background of a shell would pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        yield process
        process.kill()


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *arguments], capture_output=True, check=False)
    return done.stdout.decode(errors="replace").strip()


def wait_for_title(game, words):
    for _ in range(600):
        assert game.poll() is None, game.stdout.read()
        if words in xdotool("search", "--class", "shark-school", "getwindowname"):
            return
        time.sleep(0.05)
    pytest.fail(f"the title never had {words!r}")


def test_a_file_a_resize_a_paste_and_ctrl_c(game):
    wait_for_title(game, "First")
    xdotool("search", "--class", "shark-school", "windowsize", "360", "500")
    level = "# title: 둘째 Second\n2\n9 0\n1 1\n".encode()
    subprocess.run(["xclip", "-selection", "clipboard"], input=level, check=True)
    xdotool("search", "--class", "shark-school", "windowfocus", "--sync")
    xdotool("key", "ctrl+v")
    wait_for_title(game, "둘째 Second")
    game.send_signal(signal.SIGINT)
    assert game.communicate(timeout=30)[0] == ""
    assert game.returncode == INTERRUPTED
