"""Runs the linters and the tests. It is also the pytest plugin that owns up to skipped browsers."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
LINTERS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS],
}
PYTEST = ["-m", "pytest", "-p", __name__, "-n", "2", "--dist", "loadgroup"]
HOW_TO_GET_BROWSER_TESTS = (
    "They need Chromium, Chrome or Edge, and npm. Install those (on Debian: "
    "`sudo apt install chromium npm`) and run `python -m tests` again."
)


def main(pytest_arguments):
    return run_all({**LINTERS, "pytest": [*PYTEST, *pytest_arguments]})


def run_all(checks):
    """Every check runs even after one has failed, so that one run shows all there is to fix."""
    failed = []
    for name, arguments in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, *arguments], cwd=ROOT):
            failed.append(name)
    print(f"\nFAILED: {', '.join(failed)}" if failed else f"\nPassed: {', '.join(checks)}")
    return 1 if failed else 0


def skipped_browser_tests(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    # One that only lacks the folder of outside cases, or waits for CI, says nothing of the browser.
    other_reasons = re.compile(r"\.\./shared|left to CI")
    return [
        it
        for it in skipped
        if "browser" in it.keywords and not other_reasons.search(str(it.longrepr))
    ]


def pytest_sessionfinish(session):
    if os.environ.get("CI") and skipped_browser_tests(session.config):
        session.exitstatus = session.exitstatus or 1


def pytest_terminal_summary(terminalreporter, config):
    if skipped := skipped_browser_tests(config):
        terminalreporter.section(f"Browser tests were skipped: {len(skipped)}", yellow=True)
        for reason in sorted({report.longrepr[2] for report in skipped}):
            terminalreporter.line(reason)
        terminalreporter.line(HOW_TO_GET_BROWSER_TESTS)
        if os.environ.get("CI"):
            terminalreporter.line("CI is set, so that counts as a failure.")
