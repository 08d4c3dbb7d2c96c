"""The game as a zip that runs as a clone does, for programs that the page cannot check."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.files import PACKAGE, bundled
from game.site.cache import contents, fingerprint

NAME = "shark-school"
TOP_FILES = "main.py", "bootstrap.py", "pyproject.toml", "README.md", "LICENSE"
INSTALLED_TOP = PACKAGE / "site/top"  # where pyproject.toml puts those in a wheel
NOT_SOURCE = {"__pycache__", "node_modules"}


def download() -> tuple[str, bytes]:
    """Its path in the site, and its content."""
    files = sources()
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(f"{NAME}/{name}"), content, ZIP_DEFLATED)
    return f"source-{fingerprint(files)}/{NAME}.zip", buffer.getvalue()


def sources() -> dict[str, bytes]:
    top = INSTALLED_TOP if INSTALLED_TOP.is_dir() else PACKAGE.parent
    files = contents(*(top / name for name in TOP_FILES))
    folders = {"assets": bundled("assets"), "levels": bundled("levels"), "game": PACKAGE}
    apart = {INSTALLED_TOP, *folders.values()}  # once installed, all lie within the package

    def add(name: str, path: Path) -> None:
        if path.is_file():
            files[name] = path.read_bytes()
            return
        for child in sorted(path.glob("[!.]*")):
            if child not in apart and child.name not in NOT_SOURCE:
                add(f"{name}/{child.name}", child)

    for name, folder in folders.items():
        add(name, folder)
    return files
