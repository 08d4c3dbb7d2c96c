"""Nothing that a checked program starts is left running."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from game.checking.trial import Ending
from game.runners.process import run
from tests.checking.students import PYTHON
from tests.shared import ROOT

FAMILY = """
import os, subprocess, sys, time
nap = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
child = subprocess.Popen(nap, start_new_session={detached})
with open(sys.argv[1] + ".part", "w") as file:
    print(os.getpid(), child.pid, file=file)
os.replace(sys.argv[1] + ".part", sys.argv[1])
print(4, flush=True)
time.sleep({seconds})
"""


def family(file, seconds, detached=False):
    """A program whose child shares its output. It writes both their ids to `file`."""
    return [*PYTHON, "-c", FAMILY.format(seconds=seconds, detached=detached), str(file)]


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_all_stopped(file):
    parent, child = map(int, file.read_text(encoding="ascii").split())
    assert soon(lambda: not is_running(parent) and not is_running(child))


@pytest.mark.parametrize("detached", [False, True])
def test_a_timeout_stops_the_children_too(tmp_path, detached):
    file = tmp_path / "pids"
    assert run(family(file, 60, detached), "", timeout=2).ending is Ending.HUNG
    assert_all_stopped(file)


def test_a_child_that_outlives_its_parent_is_stopped_and_not_waited_for(tmp_path):
    file = tmp_path / "pids"
    result = run(family(file, 0), "", timeout=30)
    assert (result.ending, result.output.strip()) == (Ending.EXITED, "4")
    assert_all_stopped(file)


def test_input_that_is_never_read_blocks_nothing():
    assert run([*PYTHON, "-c", "pass"], "1 " * 10**6, timeout=30).ending is Ending.EXITED


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_an_interrupt_leaves_nothing_running(tmp_path, number, status):
    file = tmp_path / "pids"
    with subprocess.Popen(
        [sys.executable, "main.py", "check", "baby", "--timeout", "60", "--", *family(file, 60)],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A test run in the background would pass on its ignoring of Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as check:
        assert soon(file.exists)
        check.send_signal(number)
        printed, _ = check.communicate(timeout=20)
    assert (check.returncode, printed) == (status, b"")
    assert_all_stopped(file)
