"""Writes the site to a folder, replacing an earlier build and nothing else."""

from contextlib import suppress
from pathlib import Path

from game.core.message import GameError, say
from game.site.build import Site

RECORD = ".shark-school-files"  # what builds have written here, a path a line


def recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    names = record.read_text("utf-8", "replace").splitlines() if record.is_file() else []
    return {name for name in names if folder in (folder / name).resolve().parents}


def record(folder: Path, names: set[str]) -> None:
    (folder / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def write(site: Site, folder: Path) -> None:
    folder = folder.resolve()
    earlier = recorded(folder)
    for name in sorted(site.keys() - earlier):
        if (folder / name).exists() or (folder / name).is_symlink():
            raise GameError(say("web.not_ours", path=str(folder / name)))
    folder.mkdir(parents=True, exist_ok=True)
    record(folder, earlier | set(site))  # first, so that an interrupted build can be run again
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - set(site):
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it still holds something
                (folder / parent).rmdir()
    record(folder, set(site))
