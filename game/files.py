"""Finds `assets/` and `levels/`: beside the package in a checkout, inside it when installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def bundled(path: str) -> Path:
    root = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parent
    return root / path


class DiskBundle:
    def read(self, path: str) -> str:
        return bundled(path).read_text(encoding="utf-8")

    def names(self, folder: str) -> list[str]:
        return sorted(file.name for file in bundled(folder).glob("[!.]*.*"))
