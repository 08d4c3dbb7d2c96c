"""The README's commands on Windows Python, in a clone with a Korean name."""

import json
import os
import shutil
import subprocess
import time
from functools import partial

import pytest
from PIL import Image

from game.boards.reader import read
from game.site.source import TOP_FILES
from game.ui.stray_taps import DOUBLE_SECONDS
from tests.checking.students import KNOWN
from tests.game.checkers import example
from tests.platforms.programs import PATIENCE, SCREEN, require, until
from tests.platforms.wine import CODE_PAGE, SCALE, korean_windows
from tests.saves.examples import Storage, Visit
from tests.shared import ROOT

pytestmark = pytest.mark.xdist_group("wine")  # one worker, and so one set-up

AQUARIUM = "# title: 작은 수조\n3\n9 0 1\n0 0 0\n1 0 0\n"
FIRST_LEVEL = "levels/teen/1-01-first-bite.txt"
TITLE_BAR = 31 * SCALE  # pixels
VENV_PYTHON = r".venv\Scripts\python.exe"


@pytest.fixture(scope="module")
def windows(display, tmp_path_factory):
    with korean_windows(tmp_path_factory.mktemp("wine"), display) as windows:
        yield windows


@pytest.fixture(scope="module")
def clone(windows):
    """Its first command has set up `.venv`."""
    clone = windows.drive / "내 문서/상어 학교"
    for name in "game", "assets", "levels":
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in TOP_FILES:
        shutil.copy(ROOT / name, clone)
    (clone / "판.txt").write_text(AQUARIUM, encoding=CODE_PAGE, newline="\r\n")
    first = windows.run("python", "main.py", "export", "--help", folder=clone)
    assert first.status == 0, first.err
    assert r"C:\내 문서\상어 학교\.venv" in first.err
    return clone


@pytest.fixture
def sharks(windows, clone):
    return partial(windows.run, "python", "main.py", folder=clone)


def test_it_is_a_korean_windows(windows):
    about = "import sys; print(sys.platform, sys.stdout.encoding)"
    assert windows.run("python", "-c", about).out == f"win32 {CODE_PAGE}\n"


def test_solve_reads_and_prints_korean(sharks):
    assert sharks("solve", "판.txt") == sharks("solve", given=AQUARIUM) == (0, "6\n", "")
    trace = sharks("solve", "--trace", "--language", "ko", "판.txt")
    assert (trace.status, trace.err) == (0, "")
    assert "아기 상어" in trace.out
    described = json.loads(sharks("solve", "--json", "판.txt").out)
    assert described["boards"][0]["title"] == "작은 수조"
    absent = sharks("solve", "없는 판.txt")
    assert absent.status == 2 and "없는 판.txt" in absent.err


def test_check_saves_a_failing_board_but_not_over_the_program(sharks, clone):
    source = f"# 내 풀이\n{KNOWN['nine_eaten'].source}".encode(CODE_PAGE)
    (clone / "내 풀이.py").write_bytes(source)
    done = sharks("check", "--language", "ko", "--save", "반례.txt", "내 풀이.py")
    assert (done.status, done.err) == (1, "")
    assert "반례.txt에 저장했습니다" in done.out
    assert read((clone / "반례.txt").read_bytes()).levels[0].board.kind == "baby"

    assert sharks("check", "baby", "--save", "내 풀이.PY", "--", "풀이.exe").status == 2
    assert (clone / "내 풀이.py").read_bytes() == source


def test_a_failing_check_fails_with_its_pipe_closed_and_its_board_sent_to_nul(windows, clone):
    (clone / "오답.py").write_text("input(); print(-7)", encoding="ascii")
    words = ["check", "baby", "--save", "NUL", "오답.py"]
    with windows.start("python", "main.py", *words, folder=clone) as check:
        check.stdout.close()
        assert (check.stderr.read(), check.wait(PATIENCE)) == (b"", 1)


def test_export_replaces_its_picture_unless_that_is_read_only(sharks, clone):
    picture = clone / "그림.gif"
    Image.new("RGB", (1, 1)).save(picture)
    assert sharks("export", "판.txt", "-o", "그림.gif") == (0, "", "")
    with Image.open(picture) as gif:
        assert gif.n_frames > 20
    picture.chmod(0o444)
    refused = sharks("export", FIRST_LEVEL, "-o", "그림.gif")
    assert refused.status == 2 and "그림.gif" in refused.err


def test_the_site_is_rebuilt_unless_its_page_was_changed(sharks, clone):
    assert [sharks("web", "--build", "누리집").status for _ in range(2)] == [0, 0]
    (clone / "누리집/index.html").write_bytes(b"mine")
    refused = sharks("web", "--build", "누리집")
    assert refused.status == 2 and r"누리집\index.html" in refused.err


def test_with_no_audio_device_the_mixer_is_not_asked_to_find_one(windows, clone):
    """It would look for 8 seconds, with the window frozen."""
    play = (
        "from game.desktop.speaker import Speaker, pygame;"
        "pygame.mixer.init = lambda: exit('asked'); Speaker().play('tap')"
    )
    assert windows.run(VENV_PYTHON, "-c", play, folder=clone) == (0, "", "")


def test_headings_have_hangul_where_only_the_regular_font_is_installed(windows, clone):
    fonts = "from game.desktop.system import *; print(next(system_fonts(bold=True)).name)"
    assert windows.run(VENV_PYTHON, "-c", fonts, folder=clone).out == "malgun.ttf\n"


def test_the_window_fits_the_screen_and_a_level_is_won_in_it(windows, clone, display, start):
    require("xdotool")

    def xdotool(*words):
        settings = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(["xdotool", *map(str, words)], env=settings, capture_output=True)
        return done.stdout.decode(errors="replace").strip()

    def title():
        assert game.poll() is None, game.stderr.read().decode(CODE_PAGE)
        return xdotool("search", "--onlyvisible", "--class", "python", "getwindowname")

    def saved():
        storage = Storage()  # a copy, so that looking changes nothing
        for file in windows.drive.glob("users/*/AppData/Local/shark-school/*.json"):
            storage.write(file.name, file.read_text(encoding="utf-8"))
        return Visit(storage)

    def click_makes_a_move():
        xdotool("click", 1)  # while the fish swim, it only hurries them
        time.sleep(2 * DOUBLE_SECONDS)
        return saved().moves(board)

    board = read((ROOT / FIRST_LEVEL).read_bytes()).levels[0].board
    with windows.start("python", "main.py", "play", FIRST_LEVEL, folder=clone) as game:
        until(lambda: "· 상어 학교" in title(), lambda: f"the level, in {title()!r}")
        window = xdotool("search", "--onlyvisible", "--class", "python")
        place = dict(
            it.split("=") for it in xdotool("getwindowgeometry", "--shell", window).split()
        )
        x, y, width, height = (int(place[it]) for it in ("X", "Y", "WIDTH", "HEIGHT"))
        assert x >= 0 and x + width <= SCREEN[0]
        assert y >= TITLE_BAR and y + height <= SCREEN[1]
        assert height > 0.8 * SCREEN[1]

        # The same game, at the same size in points, says where the fish is.
        twin = start((round(width / SCALE), round(height / SCALE)))
        twin.drop(ROOT / FIRST_LEVEL)
        twin.until(lambda: "Jump 1" in twin.names())
        twin.settle()
        fish = [round(it * SCALE) for it in twin.centre("Jump 1")]
        xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, *fish)
        until(click_makes_a_move, "the click's move to be saved")
        xdotool("key", "1")
        assert until(lambda: saved().progress.record(board), "the stars to be saved")[0] == 3
        xdotool("key", "alt+F4")
        assert (game.communicate(timeout=PATIENCE), game.returncode) == ((b"", b""), 0)


CHECK_SCREEN = """
import os, pathlib, time, psutil
from game.desktop.window import Window
from game.ui.events import Activate, Visit

def until(condition):
    while not condition():
        window.tick(time.perf_counter())
        time.sleep(0.02)

os.environ["SHARKS_DATA"] = "check saves"
window, file = Window(), pathlib.Path("고칠 풀이.py")
window.app.shell.change("language", "en")
window.send(Visit("check"))
until(lambda: window.frame and "Check my program" in window.frame.title)
before = {*psutil.pids()}
window.host.open_file(file)
until(lambda: "Likely mistake" in window.frame.status)
file.write_text("while True: pass")
until(lambda: "Working out" in window.frame.status)
assert {*psutil.pids()} - before
window.send(Activate("checkup.stop"))
until(lambda: {*psutil.pids()} <= before)
until(lambda: "Stopped" in window.frame.status)
print(window.frame.status)
"""


def test_the_check_screen_follows_a_file_and_stops_its_program(windows, clone):
    (clone / "고칠 풀이.py").write_text(example("1-baby"), encoding=CODE_PAGE)
    (clone / "drive.py").write_text(CHECK_SCREEN, encoding="utf-8")
    done = windows.run(VENV_PYTHON, "drive.py", folder=clone)
    assert (done.status, done.err) == (0, "") and "Stopped." in done.out
