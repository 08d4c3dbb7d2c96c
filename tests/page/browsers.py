"""Finds an installed Chromium, Chrome or Edge, and serves sites to it."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from game.site.server import Server

COMMANDS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
]
MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
WINDOWS_ROOTS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
WINDOWS_PROGRAMS = [
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
]
NO_BROWSER = "no Chromium, Chrome or Edge: install one, or set SHARKS_BROWSER to its path"
PUBLIC_HOST = "sharks.test"  # a name for this computer that the page takes for a public host
# No other name resolves, so nothing that a test does can leave this computer.
RESOLVER = f"MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
ARGUMENTS = [f"--host-resolver-rules={RESOLVER}", "--no-proxy-server"]


def find_browser():
    if chosen := os.environ.get("SHARKS_BROWSER"):
        return shutil.which(chosen) or chosen
    places = [
        *COMMANDS,
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in MAC_APPS),
        *(
            str(Path(os.environ[root], program))
            for root in WINDOWS_ROOTS
            if root in os.environ
            for program in WINDOWS_PROGRAMS
        ),
    ]
    return next(filter(None, map(shutil.which, places)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_browser(), args=ARGUMENTS)


@contextmanager
def serving(site, board=None, copies=None):
    with Server(0, board, copies) as server:
        server.site = site
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
