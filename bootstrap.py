"""Makes a fresh clone run: where packages are missing, it sets up `.venv` and carries on there.

Run as a program, with the names of any extras, it prints the requirements that its Python lacks.
"""

import operator
import os
import re
import signal
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
UNFINISHED = VENV / "unfinished"  # left behind by a set-up that was cut short

NAME = re.compile(r"[\w.-]+")
BOUND = re.compile(r"(==|>=|<)([\d.]+)")
COMPARISONS = {"==": operator.eq, ">=": operator.ge, "<": operator.lt}


def ensure_packages(arguments: Sequence[str], extras: Sequence[str] = ()) -> None:
    """Return if this Python has what the project needs. Otherwise run `arguments` in `.venv`."""
    lacking = missing(extras)
    if not lacking:
        return
    try:
        set_up(lacking, extras)
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was interrupted. Run the same command to start it again.")
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    hand_over([str(VENV_PYTHON), *arguments])


def requirements(extras: Sequence[str]) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [it for extra in extras for it in project["optional-dependencies"][extra]]
    return [*project["dependencies"], *optional]


def missing(extras: Sequence[str]) -> list[str]:
    return [it for it in requirements(extras) if not is_met(it)]


def is_met(requirement: str) -> bool:
    try:
        installed = release(metadata.version(name_of(requirement)) or "0")
    except metadata.PackageNotFoundError:
        return False
    bounds = BOUND.findall(requirement)
    return all(COMPARISONS[sign](installed, release(bound)) for sign, bound in bounds)


def name_of(requirement: str) -> str:
    return str(NAME.findall(requirement)[0])


def release(version: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", version)), 0, 0][:3]


def set_up(lacking: list[str], extras: Sequence[str]) -> None:
    there = missing_in_venv(extras)
    inside = Path(sys.prefix).resolve() == VENV.resolve()
    afresh = not inside and (there is None or UNFINISHED.exists())
    if not (afresh or there):
        return
    tell(f"Missing packages: {', '.join(map(name_of, there or lacking))}.")
    tell(f"Installing them in {VENV}. This happens once, and changes nothing outside that folder.")
    if afresh:
        make_venv()
    installed = install(requirements(extras))
    UNFINISHED.unlink(missing_ok=True)
    if not installed:
        sys.exit(
            "The packages could not be installed; pip gives the cause above. "
            "Check the connection, then run the same command again."
        )
    if missing_in_venv(extras) != []:
        sys.exit(f"{VENV} still lacks packages. Delete that folder and try again.")


def missing_in_venv(extras: Sequence[str]) -> list[str] | None:
    """None if `.venv` has no Python that works."""
    command = [str(VENV_PYTHON), __file__, *extras]
    try:
        return subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True).splitlines()
    except (OSError, subprocess.CalledProcessError):
        return None


def make_venv() -> None:
    is_ours = (VENV / "pyvenv.cfg").exists() or UNFINISHED.exists()
    if not is_ours and any(it.is_file() for it in VENV.rglob("*")):
        sys.exit(f"{VENV} holds files and is no virtual environment. Move it, and try again.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", str(VENV)):
        sys.exit(f"Could not make {VENV}. Is this folder read-only?")
    UNFINISHED.touch()


def install(packages: list[str]) -> bool:
    python = str(VENV_PYTHON)
    has_pip = succeeds(python, "-m", "pip", "--version", quietly=True)
    if not has_pip and not succeeds(python, "-m", "ensurepip", quietly=True):
        sys.exit(
            "This Python cannot put pip in a virtual environment. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
        )
    options = ["--quiet", "--disable-pip-version-check"]
    return succeeds(python, "-m", "pip", "install", *options, *packages)


def succeeds(*command: str, quietly: bool = False) -> bool:
    """Standard input and output are kept for the command that the set-up is for."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0


def hand_over(command: list[str]) -> NoReturn:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def tell(news: str) -> None:
    """The set-up goes on if nobody can be told."""
    if not sys.stderr:
        return
    try:
        print(news, file=sys.stderr, flush=True)
    except OSError:
        sys.stderr = None  # or Python would try again as it exits, and change the exit status


if __name__ == "__main__":
    for requirement in missing(sys.argv[1:]):
        print(requirement)
