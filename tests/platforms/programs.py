"""Finds, starts and waits for the outside programs that these tests need."""

import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.page.fixtures import missing

PATIENCE = 90  # seconds; only a failing test waits this long
SCREEN = 1920, 1080


def require(*programs):
    if absent := [it for it in programs if not shutil.which(it)]:
        missing(f"no {', '.join(absent)}: .ci/platforms installs what the platform tests need")


def until(probe, wanted):
    """The first true value of `probe()`. `wanted` words the failure, and may be a function."""
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        if time.monotonic() > deadline:
            pytest.fail(f"gave up waiting for {wanted() if callable(wanted) else wanted}")
        time.sleep(0.05)
    return found


@contextmanager
def running(command, **options):
    """It ends with the block, and so does all that it has started."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                parent = psutil.Process(process.pid)
                end([*parent.children(recursive=True), parent])


def end(processes):
    for stop in psutil.Process.terminate, psutil.Process.kill:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                stop(process)
        processes = psutil.wait_procs(processes, timeout=2)[1]


@contextmanager
def virtual_display():
    """Gives the `DISPLAY` of a 1080p screen."""
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*SCREEN)]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
