import sys

import pytest

from tests import runner
from tests.setup.tools import run
from tests.shared import ROOT

SUITE = """
import pytest
def test_rules(): pass
@pytest.mark.browser
def test_page(): pytest.skip("no Chromium here")
"""


def test_a_failed_check_fails_the_run_but_does_not_stop_it(capfd):
    checks = {"first": ["-c", "raise SystemExit(3)"], "second": ["-c", "print('went on')"]}
    assert runner.run_all(checks) == 1
    assert capfd.readouterr().out.split()[-4:] == ["went", "on", "FAILED:", "first"]


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_skipped_browser_tests_are_owned_up_to_and_fail_only_ci(tmp_path, ci, status):
    (tmp_path / "test_suite.py").write_text(SUITE, encoding="utf-8")
    pytest_command = (sys.executable, *runner.PYTEST, "-n", "1")
    said = run(*pytest_command, cwd=tmp_path, expect=status, CI=ci, PYTHONPATH=str(ROOT)).stdout
    assert "Browser tests were skipped: 1" in said
    assert "no Chromium here" in said
    assert "apt install chromium" in said
