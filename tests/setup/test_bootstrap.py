"""`main.py` in a small project of its own, whose one dependency is in a folder of wheels."""

import ast
import re
import shutil
import sys
import venv
import zipfile
from pathlib import Path

import charset_normalizer
import pytest

import bootstrap
from game.cli import command_first
from tests.setup.tools import run
from tests.shared import ROOT, long

COMMAND_LINE = """
import sys
COMMANDS = ["play", "solve"]
def command_first(words):
    return words or ["play"]
def main():
    import plankton
    print(plankton.VERSION, sys.argv[1:], sys.stdin.read())
    return 7
"""


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "my 상어 clone"
    (clone / "game").mkdir(parents=True)
    (clone / "game/__init__.py").touch()
    (clone / "game/cli.py").write_text(COMMAND_LINE, encoding="utf-8")
    for name in "main.py", "bootstrap.py":
        shutil.copy(ROOT / name, clone)
    return clone


def require(clone, version):
    project = f'[project]\ndependencies = ["plankton>={version}"]'
    (clone / "pyproject.toml").write_text(project, encoding="utf-8")


def publish(folder, version):
    with zipfile.ZipFile(folder / f"plankton-{version}-py3-none-any.whl", "w") as wheel:
        about = f"plankton-{version}.dist-info"
        wheel.writestr("plankton.py", f"VERSION = {version}")
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: plankton\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


def cut_short(folder):
    """A set-up killed halfway: the package is on record, and its code is not there."""
    venv.create(folder, symlinks=sys.platform != "win32")
    record = next(folder.rglob("site-packages")) / "plankton-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: plankton\nVersion: 1", encoding="utf-8")
    (folder / bootstrap.UNFINISHED.name).touch()


@long
def test_it_sets_up_once_and_recovers_from_failed_attempts(clone, tmp_path):
    def play(expect):
        arguments = (sys.executable, clone / "main.py", "play", "-")
        links = tmp_path.as_uri()
        return run(*arguments, cwd=tmp_path, expect=expect, stdin="sea", PIP_FIND_LINKS=links)

    require(clone, 1)
    cut_short(clone / ".venv")
    offline = play(expect=1)
    assert "could not be installed" in offline.stderr
    assert "Traceback" not in offline.stderr

    publish(tmp_path, 1)
    first = play(expect=7)
    assert "Missing packages: plankton." in first.stderr
    assert first.stdout == "1 ['play', '-'] sea\n"

    again = play(expect=7)
    assert (again.stdout, again.stderr) == (first.stdout, "")

    (clone / ".venv/mine.txt").touch()
    require(clone, 2)
    publish(tmp_path, 2)
    assert play(expect=7).stdout.startswith("2 ")
    assert (clone / ".venv/mine.txt").exists()


@pytest.mark.parametrize("command", ["play", "solve"])
def test_a_folder_that_is_no_virtual_environment_is_not_cleared(clone, command):
    require(clone, 1)
    (clone / ".venv").mkdir()
    (clone / ".venv/mine.txt").touch()
    assert "Move it" in run(sys.executable, "-S", "main.py", command, cwd=clone, expect=1).stderr
    assert (clone / ".venv/mine.txt").exists()


@pytest.mark.parametrize(
    "arguments",
    [["solve", "-"], ["generate", "teen", "--difficulty", "easy"], ["--help"]],
)
def test_some_commands_need_only_one_package(arguments, tmp_path):
    shutil.copytree(Path(charset_normalizer.__file__).parent, tmp_path / "charset_normalizer")
    bare = (sys.executable, "-S", "-X", "importtime", "main.py")
    done = run(*bare, *arguments, cwd=ROOT, stdin="2\n9 1\n0 0\n", PYTHONPATH=str(tmp_path))
    assert done.stdout
    assert not re.search(r"\| +bootstrap$", done.stderr, re.MULTILINE)


@pytest.mark.parametrize("entry", ["main.py", "tests/__main__.py"])
def test_an_old_python_is_told_what_is_needed(entry):
    source = (ROOT / entry).read_text(encoding="utf-8")
    ast.parse(source, feature_version=(3, 4))
    old = "import sys; sys.version_info = (3, 10); exec(sys.stdin.read())"
    said = run(sys.executable, "-c", old, cwd=ROOT, stdin=source, expect=1).stderr
    assert "3.11 or newer" in said and "python.org" in said


@pytest.mark.parametrize(
    ("installed", "bounds", "met"),
    [
        ("2.5.10", ">=2.5.6,<3", True),
        ("2.5.2", ">=2.5.6,<3", False),
        ("3.0.0", ">=2.5.6,<3", False),
        ("11.0", ">=11.0.0", True),
        ("0.0.5", "==0.0.4", False),
        ("1.2", "", True),
    ],
)
def test_versions_are_compared_as_numbers(monkeypatch, installed, bounds, met):
    monkeypatch.setattr(bootstrap.metadata, "version", {"some-package": installed}.get)
    assert bootstrap.is_met(f"some-package{bounds}") == met


def test_every_requirement_is_in_a_form_that_the_set_up_understands():
    for requirement in bootstrap.requirements(["test"]):
        assert bootstrap.BOUND.sub("", requirement).rstrip(",") == bootstrap.name_of(requirement)


def test_a_language_before_the_command_does_not_hide_it():
    assert command_first(["--language", "ko", "check", "a.py"])[0] == "check"
    assert command_first(["--language=ko"]) == ["play", "--language=ko"]
