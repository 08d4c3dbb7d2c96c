"""The system's fonts for what the game's own lack: Hangul first, then other scripts and signs."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# Each pair is a regular and a bold.
WINDOWS_FILES = [
    ("malgun.ttf", "malgunbd.ttf"),
    ("gulim.ttc", "gulim.ttc"),
    ("segoeui.ttf", "segoeuib.ttf"),
    ("seguisym.ttf", "seguisym.ttf"),
    ("msyh.ttc", "msyhbd.ttc"),
]
MAC_FILES = [
    ("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc"),
    ("Supplemental/AppleGothic.ttf", "Supplemental/AppleGothic.ttf"),
    ("Supplemental/Arial Unicode.ttf", "Supplemental/Arial Unicode.ttf"),
    ("Apple Symbols.ttf", "Apple Symbols.ttf"),
]
FONTCONFIG_PATTERNS = [
    "Noto Sans CJK KR,Noto Sans KR,NanumGothic,sans-serif:lang=ko",
    "DejaVu Sans,sans-serif",
    "sans-serif:lang=ja",
]


def system_fonts(bold: bool) -> Iterator[Path]:
    """Font files, best first. Each is only looked for when it is asked for."""
    if sys.platform == "win32":
        folder = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        # A regular face can be thickened, where the bold one is not installed.
        files = (folder / it[bold and (folder / it[1]).is_file()] for it in WINDOWS_FILES)
    elif sys.platform == "darwin":
        files = (Path("/System/Library/Fonts", pair[bold]) for pair in MAC_FILES)
    else:
        files = (_match(pattern + ":bold" * bold) for pattern in FONTCONFIG_PATTERNS)
    return filter(Path.is_file, files)


def fixed_width_font() -> Path:
    """The file may not be there."""
    if sys.platform == "win32":
        return Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", "consola.ttf")
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts/Menlo.ttc")
    return _match("monospace")


def _match(pattern: str) -> Path:
    # pygame's own search mixes up the weights of a family, and gives up after one second.
    command = ["fc-match", "--format=%{file}", f"{pattern}:scalable=true"]
    try:
        found = subprocess.run(command, capture_output=True, timeout=10, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        found = b""
    return Path(os.fsdecode(found))
