"""A Korean Windows under Wine: code page 949, a 1080p screen at 150%, and no audio device."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import bootstrap
from tests.page.fixtures import missing
from tests.platforms.programs import PATIENCE, require, running

CODE_PAGE = "cp949"
SCALE = 1.5
NOT_INHERITED = ("PIP_", "PYTHON", "SDL_", "SHARKS_", "WINE", "VIRTUAL_ENV", "LANG", "LC_")
REGISTRY = rf"""REGEDIT4

[HKEY_CURRENT_USER\Control Panel\Desktop]
"LogPixels"=dword:{round(96 * SCALE):08x}

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_CURRENT_USER\Software\Wine\Drivers]
"Audio"=""
"""


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Windows:
    def __init__(self, environment):
        self.environment = environment
        self.drive = Path(environment["WINEPREFIX"], "drive_c")

    def run(self, *command, folder=None, given=""):
        """Through pipes: Python under Wine cannot start with its output in a file."""
        done = subprocess.run(
            ["wine", *command],
            cwd=folder,
            env=self.environment,
            input=given.encode(CODE_PAGE),
            capture_output=True,
            timeout=4 * PATIENCE,
        )
        texts = (it.decode(CODE_PAGE).replace("\r\n", "\n") for it in (done.stdout, done.stderr))
        return Done(done.returncode, *texts)

    def start(self, *command, folder):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return running(["wine", *command], cwd=folder, env=self.environment, **pipes)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def korean_windows(folder, display):
    require("wine", "wineserver", "localedef", "fc-match")
    python = Path(os.environ.get("SHARKS_WINDOWS_PYTHON", "")).resolve()
    if not (python / "python.exe").is_file():
        missing("SHARKS_WINDOWS_PYTHON is no folder with a python.exe: .ci/platforms makes one")
    inherited = {key: it for key, it in os.environ.items() if not key.startswith(NOT_INHERITED)}
    environment = inherited | {
        "DISPLAY": display,
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # nothing to fetch or install
        "WINEPATH": ";".join(map(windows_path, [python, python / "Library/bin"])),
        "LOCPATH": str(folder),
        "LC_ALL": "ko_KR.UTF-8",  # Wine takes its code page from this
        "PIP_NO_INDEX": "1",
        "PIP_COMPILE": "0",  # it is slow under Wine, and most of it is never imported
        "PIP_FIND_LINKS": windows_path(download_wheels(folder / "wheels")),
    }

    def call(*command):
        subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, check=True)

    call("localedef", "-i", "ko_KR", "-f", "UTF-8", folder / "ko_KR.UTF-8")
    (folder / "settings.reg").write_text(REGISTRY, encoding="ascii")
    try:
        call("wine", "regedit", windows_path(folder / "settings.reg"))
        font = subprocess.check_output(["fc-match", "--format=%{file}", "NanumGothic:lang=ko"])
        shutil.copy(os.fsdecode(font), folder / "prefix/drive_c/windows/Fonts/malgun.ttf")
        # Wine's services start anew, with those settings. They stay up between commands, and
        # start here so that they hold none of a command's pipes open.
        call("wineserver", "--kill")
        call("wineserver", "--wait")
        call("wineserver", "--persistent")
        call("wine", "wineboot")
        yield Windows(environment)
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment)  # only this prefix's
        shutil.rmtree(folder / "prefix", ignore_errors=True)  # it is over 500 MB


def download_wheels(folder):
    """For `main.py` to install from. pip would miss colorama, which only Windows needs."""
    target = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
    packages = [*bootstrap.requirements([]), "colorama"]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder]
    subprocess.run([*command, *target, *packages], check=True)
    return folder
