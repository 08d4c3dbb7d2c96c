"""Finds the game's fonts, and their licences, in the packages that ship them."""

from importlib.resources import files
from pathlib import Path

from game.ui.ops import Font

SARABUN = "fontpkg_sarabun"  # its zero has no slash, and its I, l and 1 differ
FREDOKA = "font_fredoka_one"
FACES: dict[Font, tuple[str, str]] = {
    "regular": (SARABUN, "files/Sarabun-Regular.ttf"),
    "bold": (SARABUN, "files/Sarabun-Bold.ttf"),
    "display": (FREDOKA, "files/FredokaOne-Regular.ttf"),
}
LICENCES = {
    "Sarabun": (SARABUN, "LICENSE"),
    "Fredoka One": (FREDOKA, "files/OFL.txt"),
}


def in_package(package: str, path: str) -> Path:
    return Path(str(files(package))) / path


def font_file(font: Font) -> Path:
    return in_package(*FACES[font])


def licence_files() -> dict[str, Path]:
    """The licence of each family, which must go wherever its files go."""
    return {family: in_package(*place) for family, place in LICENCES.items()}
