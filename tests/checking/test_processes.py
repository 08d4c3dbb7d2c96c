"""Nothing that a checked program starts is left running."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from game.checking.trial import Ending
from game.runners.process import run
from game.runners.process_tree import Command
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
    assert run(Command(family(file, 60, detached)), "", 2, tmp_path).ending is Ending.HUNG
    assert_all_stopped(file)


def test_a_child_that_outlives_its_parent_is_stopped_and_not_waited_for(tmp_path):
    file = tmp_path / "pids"
    result = run(Command(family(file, 0)), "", 30, tmp_path)
    assert (result.ending, result.output.strip()) == (Ending.EXITED, "4")
    assert_all_stopped(file)


def test_input_that_is_never_read_blocks_nothing(tmp_path):
    result = run(Command([*PYTHON, "-c", "pass"]), "1 " * 10**6, 30, tmp_path)
    assert (result.ending, result.read_input) == (Ending.EXITED, False)


def test_output_in_code_page_949_is_read_as_korean(tmp_path):
    source = r"open(1, 'wb').write('\uc0c1\uc5b4 1\n'.encode('cp949') * 30001)"
    assert run(Command([*PYTHON, "-c", source]), "", 30, tmp_path).output.endswith("\n상어 1\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGQUIT", -3)])
def test_an_interrupt_leaves_nothing_running(tmp_path, name, status):
    file, number, scratch = tmp_path / "pids", signal.Signals[name], tmp_path / "scratch"
    scratch.mkdir()

    def as_from_a_terminal():
        """A test run in the background would pass on its ignoring of these."""
        import resource

        signal.signal(number, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with subprocess.Popen(
        [sys.executable, "main.py", "check", "baby", "--timeout", "60", "--", *family(file, 60)],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=as_from_a_terminal,
    ) as check:
        assert soon(file.exists)
        check.send_signal(number)
        printed, _ = check.communicate(timeout=20)
    assert (check.returncode, printed) == (status, b"")
    assert not list(scratch.iterdir())
    assert_all_stopped(file)
