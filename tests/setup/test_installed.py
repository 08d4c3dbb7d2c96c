"""The project as pip installs it, used far from the checkout."""

import os
import shutil
import site
import sys
import venv
from pathlib import Path

import pytest

from game.site.parts import unzipped
from game.site.source import TOP_FILES, sources
from tests.setup.tools import program, run
from tests.shared import ROOT

pytestmark = pytest.mark.xdist_group("installed")

AQUARIUM = "3\n0 0 1\n0 0 0\n0 9 0\n"
# Runs the installed `sharks` with no arguments, and closes its window after a few frames.
OPEN_AND_CLOSE = """
from importlib.metadata import entry_points
from game.desktop.window import Window
def run(window):
    for now in range(3):
        window.tick(now)
    window.host.play_sound("tap")
    print(window.frame.title, len(window.frame.elements) > 2)
Window.run = run
raise SystemExit(entry_points(group="console_scripts")["sharks"].load()([]))
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """What a clone would hold, uncommitted work included."""
    source = tmp_path_factory.mktemp("source")
    for folder in "game", "assets", "levels":
        ignored = shutil.ignore_patterns("__pycache__", "node_modules")
        shutil.copytree(ROOT / folder, source / folder, ignore=ignored)
    for file in *TOP_FILES, ".gitignore", ".gitattributes":
        shutil.copy(ROOT / file, source)
    return source


def built_wheel(source, folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, cwd=source)
    return next(folder.glob("*.whl"))


def git_url(source, _):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]:
        run("git", *author, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module", params=[built_wheel, git_url])
def home(request, source, tmp_path_factory):
    """A new virtual environment with the project in it. It borrows this one's other packages."""
    home = tmp_path_factory.mktemp("home")
    target = request.param(source, home)
    venv.create(home, symlinks=os.name != "nt")
    python = program(home, "python")
    packages = run(python, "-c", "import sysconfig as it; print(it.get_path('purelib'))", cwd=home)
    borrowed = "\n".join(site.getsitepackages())
    Path(packages.stdout.strip(), "borrowed.pth").write_text(borrowed, encoding="locale")
    options = ("--no-deps", "--no-build-isolation", "--no-compile", "--ignore-installed")
    run(python, "-m", "pip", "install", *options, target, cwd=home)
    return home


def test_solve(home):
    assert run(program(home, "sharks"), "solve", "-", cwd=home, stdin=AQUARIUM).stdout == "3\n"


def test_the_window(home):
    settings = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
    python = program(home, "python")
    done = run(python, "-c", OPEN_AND_CLOSE, cwd=home, SHARKS_DATA=str(home / "data"), **settings)
    assert done.stdout.endswith(" True\n")
    assert "Traceback" not in done.stderr


def test_the_site(home):
    # With no npm to be found, the site loads its runtime from the CDN and nothing is downloaded.
    run(program(home, "sharks"), "web", "--build", "site", cwd=home, PATH=str(home))
    assert "data-state" in (home / "site/index.html").read_text(encoding="utf-8")
    offered = unzipped(next(home.glob("site/source-*/shark-school.zip")).read_bytes())
    assert offered.keys() == {f"shark-school/{name}" for name in sources()}


def test_every_asset_and_level_is_installed(home, source):
    where = "from game.files import bundled; print(bundled(''))"
    installed = Path(run(program(home, "python"), "-c", where, cwd=home).stdout.strip())
    assert installed.is_relative_to(home.resolve())
    for folder in "game", "assets", "levels":
        files = [it.relative_to(source) for it in (source / folder).rglob("*.*")]
        root = installed.parent if folder == "game" else installed
        assert files
        assert [it for it in files if not (root / it).exists()] == []
